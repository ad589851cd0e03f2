package dev.covey.bench.ordinary;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Pooled components, archetypes, mappers and a loop of its own for each system. Tags would not alter a loop, so it has none. */
final class ArtemisColony implements Colony {
    private final World world;
    private final ComponentMapper<Place> places;
    private final ComponentMapper<Heading> headings;
    private final ComponentMapper<Health> healths;
    private final ComponentMapper<Quarry> quarries;
    private final ComponentMapper<Badge> badges;
    private final ComponentMapper<Poison> poisons;
    private final ComponentMapper<Bullet> bullets;
    private final Archetype bulletKind;
    private final List<Blow> blows = new ArrayList<>();
    private final IntBag dirty = new IntBag();
    private final boolean[] listed;
    private final int[] creatures;
    private int tick;
    private long noticed;

    ArtemisColony(Workload workload, int count) {
        WorldConfiguration configuration = new WorldConfiguration();
        systems(workload).forEach(configuration::setSystem);
        world = new World(configuration);
        places = world.getMapper(Place.class);
        headings = world.getMapper(Heading.class);
        healths = world.getMapper(Health.class);
        quarries = world.getMapper(Quarry.class);
        badges = world.getMapper(Badge.class);
        poisons = world.getMapper(Poison.class);
        bullets = world.getMapper(Bullet.class);
        bulletKind = new ArchetypeBuilder()
                .add(Place.class)
                .add(Heading.class)
                .add(Bullet.class)
                .build(world);
        listed = new boolean[count];
        creatures = new int[count];
        for (int number = 0; number < count; number++) {
            int creature = world.create();
            creatures[number] = creature;
            places.create(creature).set(Rules.startX(number), Rules.startY(number));
            headings.create(creature).set(1, -1);
            healths.create(creature).points = 0;
            badges.create(creature).number = number;
        }
        for (int number = 0; number < count; number++) {
            quarries.create(creatures[number]).entity = creatures[Rules.quarry(number, count)];
            world.getMapper(Leader.class).set(creatures[number], Rules.leads(number));
        }
        tick();
        noticed = 0;
    }

    @Override
    public void tick() {
        tick++;
        world.process();
    }

    @Override
    public long checksum() {
        long sum = noticed;
        for (int number = 0; number < creatures.length; number++) {
            Place place = places.get(creatures[number]);
            sum += Rules.hash(number, place.x, place.y, healths.get(creatures[number]).points);
        }
        IntBag flying = world.getAspectSubscriptionManager()
                .get(all(List.of(Bullet.class)))
                .getEntities();
        for (int i = 0; i < flying.size(); i++) {
            Place place = places.get(flying.get(i));
            sum += Rules.hash(-1, place.x, place.y, bullets.get(flying.get(i)).ticks);
        }
        return sum;
    }

    /** A world takes one system of each class, so the first of two is a subclass. */
    private List<Step> systems(Workload workload) {
        return switch (workload) {
            case KINDS -> List.of(new Step(all(List.of(Place.class, Heading.class)), this::move));
            case CHASE ->
                List.of(
                        new Step(all(List.of(Place.class, Heading.class, Quarry.class)), this::turn) {},
                        new Step(all(List.of(Place.class, Heading.class)), this::move));
            case HITS -> List.of(new Step(all(List.of(Badge.class, Quarry.class)), this::attack));
            case STATUS ->
                List.of(
                        new Step(all(List.of(Badge.class)).exclude(List.of(Poison.class)), this::sicken) {},
                        new Step(all(List.of(Poison.class, Health.class)), this::ail));
            case BULLETS ->
                List.of(
                        new Step(all(List.of(Badge.class, Place.class)), this::fire) {},
                        new Step(all(List.of(Bullet.class)), this::age));
            case RARE -> List.of(new Step(all(List.of(Leader.class, Health.class)), this::heal));
            case CHANGED -> List.of(new Step(all(List.of(Leader.class, Quarry.class)), this::hurt));
        };
    }

    private void move(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            Place place = places.get(entity);
            Heading heading = headings.get(entity);
            place.x += heading.x;
            place.y += heading.y;
        }
    }

    private void turn(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            Place goal = places.getSafe(quarries.get(entity).entity, null);
            if (goal != null) {
                Place place = places.get(entity);
                Heading heading = headings.get(entity);
                heading.x = Rules.towards(place.x, goal.x);
                heading.y = Rules.towards(place.y, goal.y);
            }
        }
    }

    private void attack(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            if (Rules.attacks(badges.get(entity).number, tick)) {
                blows.add(new Blow(quarries.get(entity).entity, 1));
            }
        }
        for (Blow blow : blows) {
            Health health = healths.getSafe(blow.target(), null);
            if (health != null) {
                health.points -= blow.force();
            }
        }
        blows.clear();
    }

    private void sicken(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            if (Rules.sickens(badges.get(entity).number, tick)) {
                poisons.create(entity).ticks = Rules.POISON_TICKS;
            }
        }
    }

    private void ail(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            healths.get(entity).points--;
            if (--poisons.get(entity).ticks == 0) {
                poisons.remove(entity);
            }
        }
    }

    private void fire(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            if (Rules.shoots(badges.get(entity).number, tick)) {
                Place from = places.get(entity);
                int bullet = world.create(bulletKind);
                places.get(bullet).set(from.x, from.y);
                headings.get(bullet).set(1, 0);
                bullets.get(bullet).ticks = Rules.BULLET_TICKS;
            }
        }
    }

    private void age(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            if (--bullets.get(entity).ticks == 0) {
                world.delete(entity);
            }
        }
    }

    private void heal(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            healths.get(entity).points++;
        }
    }

    /** There is no change filter, so the game keeps a list. */
    private void hurt(EntitySubscription matches) {
        IntBag entities = matches.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int entity = ids[i];
            int quarry = quarries.get(entity).entity;
            healths.get(quarry).points--;
            if (!listed[quarry]) {
                listed[quarry] = true;
                dirty.add(quarry);
            }
        }
        for (int i = 0; i < dirty.size(); i++) {
            noticed += badges.get(dirty.get(i)).number;
            listed[dirty.get(i)] = false;
        }
        dirty.setSize(0);
    }

    private static class Step extends BaseEntitySystem {
        private final Consumer<EntitySubscription> loop;

        Step(Aspect.Builder aspect, Consumer<EntitySubscription> loop) {
            super(aspect);
            this.loop = loop;
        }

        @Override
        protected void processSystem() {
            loop.accept(subscription);
        }
    }

    private record Blow(int target, int force) {}

    abstract static class Pooled extends PooledComponent {
        /** Whoever adds a component sets all its fields. */
        @Override
        protected void reset() {}
    }

    abstract static class Vector extends Pooled {
        float x;
        float y;

        void set(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    public static final class Place extends Vector {}

    public static final class Heading extends Vector {}

    public static final class Health extends Pooled {
        int points;
    }

    public static final class Quarry extends Pooled {
        int entity;
    }

    public static final class Badge extends Pooled {
        int number;
    }

    public static final class Poison extends Pooled {
        int ticks;
    }

    public static final class Bullet extends Pooled {
        int ticks;
    }

    public static final class Leader extends Pooled {}
}
