package dev.covey.bench.ordinary;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.EachFrame;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityCreateContext;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.IntervalSystem;
import com.github.quillraven.fleks.UniqueId;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.EntityBag;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kotlin.Unit;

/**
 * Java cannot call Fleks's reified inline functions, so this makes the calls that Kotlin compiles them to, and keeps the
 * component holders that they would look up each time. Tags for the kinds would not alter a loop, so it has none.
 */
final class FleksColony implements Colony {
    private static final ComponentType<Place> PLACE = new ComponentType<>() {};
    private static final ComponentType<Heading> HEADING = new ComponentType<>() {};
    private static final ComponentType<Health> HEALTH = new ComponentType<>() {};
    private static final ComponentType<Quarry> QUARRY = new ComponentType<>() {};
    private static final ComponentType<Badge> BADGE = new ComponentType<>() {};
    private static final ComponentType<Poison> POISON = new ComponentType<>() {};
    private static final ComponentType<Bullet> BULLET = new ComponentType<>() {};
    private static final ComponentType<Object> LEADER = new ComponentType<>() {};

    private final World world;
    private final ComponentsHolder<Place> places;
    private final ComponentsHolder<Heading> headings;
    private final ComponentsHolder<Health> healths;
    private final ComponentsHolder<Quarry> quarries;
    private final ComponentsHolder<Badge> badges;
    private final ComponentsHolder<Poison> poisons;
    private final ComponentsHolder<Bullet> bullets;
    private final List<Blow> blows = new ArrayList<>();
    private final MutableEntityBag dirty = new MutableEntityBag();
    private final boolean[] listed;
    private final Entity[] creatures;
    private int tick;
    private long noticed;

    FleksColony(Workload workload, int count) {
        world = WorldCfgKt.configureWorld(count, configuration -> Unit.INSTANCE);
        places = holder(world, PLACE);
        headings = holder(world, HEADING);
        healths = holder(world, HEALTH);
        quarries = holder(world, QUARRY);
        badges = holder(world, BADGE);
        poisons = holder(world, POISON);
        bullets = holder(world, BULLET);
        listed = new boolean[count];
        creatures = new Entity[count];
        systems(workload).forEach(world::add);
        for (int number = 0; number < count; number++) {
            creatures[number] = spawn(number);
        }
        for (int number = 0; number < count; number++) {
            Quarry quarry = new Quarry(creatures[Rules.quarry(number, count)]);
            world.configure(creatures[number], (context, it) -> add(context, it, quarries, quarry));
        }
        tick();
        noticed = 0;
    }

    @Override
    public void tick() {
        tick++;
        world.update(1);
    }

    @Override
    public long checksum() {
        long sum = noticed;
        for (int number = 0; number < creatures.length; number++) {
            Place place = places.get(creatures[number]);
            sum += Rules.hash(number, place.x, place.y, healths.get(creatures[number]).points);
        }
        EntityBag flying = world.family(all(BULLET)).getEntities();
        for (int i = 0; i < flying.getSize(); i++) {
            Place place = places.get(flying.get(i));
            sum += Rules.hash(-1, place.x, place.y, bullets.get(flying.get(i)).ticks);
        }
        return sum;
    }

    /** A world takes one system of each class, so the first of two is a subclass. */
    private List<Step> systems(Workload workload) {
        return switch (workload) {
            case KINDS -> List.of(new Step(all(PLACE, HEADING), this::move));
            case CHASE ->
                List.of(
                        new Step(all(PLACE, HEADING, QUARRY), this::turn) {},
                        new Step(all(PLACE, HEADING), this::move));
            case HITS -> List.of(new Step(all(BADGE, QUARRY), this::attack));
            case STATUS ->
                List.of(new Step(all(BADGE).none(POISON), this::sicken) {}, new Step(all(POISON, HEALTH), this::ail));
            case BULLETS -> List.of(new Step(all(BADGE, PLACE), this::fire) {}, new Step(all(BULLET), this::age));
            case RARE -> List.of(new Step(all(LEADER, HEALTH), this::heal));
            case CHANGED -> List.of(new Step(all(LEADER, QUARRY), this::hurt));
        };
    }

    private Entity spawn(int number) {
        return world.entity((context, it) -> {
            if (Rules.leads(number)) {
                context.plusAssign(it, LEADER);
            }
            add(context, it, places, new Place(Rules.startX(number), Rules.startY(number)));
            add(context, it, headings, new Heading(1, -1));
            add(context, it, healths, new Health(0));
            return add(context, it, badges, new Badge(number));
        });
    }

    private void move(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            Place place = places.get(entity);
            Heading heading = headings.get(entity);
            place.x += heading.x;
            place.y += heading.y;
        }
    }

    private void turn(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            Place goal = places.getOrNull(quarries.get(entity).entity);
            if (goal != null) {
                Place place = places.get(entity);
                Heading heading = headings.get(entity);
                heading.x = Rules.towards(place.x, goal.x);
                heading.y = Rules.towards(place.y, goal.y);
            }
        }
    }

    private void attack(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            if (Rules.attacks(badges.get(entity).number, tick)) {
                blows.add(new Blow(quarries.get(entity).entity, 1));
            }
        }
        for (Blow blow : blows) {
            Health health = healths.getOrNull(blow.target());
            if (health != null) {
                health.points -= blow.force();
            }
        }
        blows.clear();
    }

    private void sicken(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            if (Rules.sickens(badges.get(entity).number, tick)) {
                world.configure(entity, (context, it) -> add(context, it, poisons, new Poison(Rules.POISON_TICKS)));
            }
        }
    }

    private void ail(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            healths.get(entity).points--;
            if (--poisons.get(entity).ticks == 0) {
                world.configure(entity, (context, it) -> {
                    context.getCompMasks().get(it.getId()).clear(POISON.getId());
                    poisons.minusAssign(it);
                    return Unit.INSTANCE;
                });
            }
        }
    }

    private void fire(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            if (Rules.shoots(badges.get(entity).number, tick)) {
                Place from = places.get(entity);
                world.entity((context, it) -> {
                    add(context, it, places, new Place(from.x, from.y));
                    add(context, it, headings, new Heading(1, 0));
                    return add(context, it, bullets, new Bullet(Rules.BULLET_TICKS));
                });
            }
        }
    }

    private void age(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            if (--bullets.get(entity).ticks == 0) {
                world.minusAssign(entity);
            }
        }
    }

    private void heal(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            healths.get(entity).points++;
        }
    }

    /** There is no change filter, so the game keeps a list. */
    private void hurt(Family matches) {
        EntityBag entities = matches.getEntities();
        for (int i = 0, size = entities.getSize(); i < size; i++) {
            Entity entity = entities.get(i);
            Entity quarry = quarries.get(entity).entity;
            healths.get(quarry).points--;
            if (!listed[quarry.getId()]) {
                listed[quarry.getId()] = true;
                dirty.plusAssign(quarry);
            }
        }
        for (int i = 0; i < dirty.getSize(); i++) {
            noticed += badges.get(dirty.get(i)).number;
            listed[dirty.get(i).getId()] = false;
        }
        dirty.clear();
    }

    /** Kotlin's {@code entity += component}. */
    private static <T extends Component<T>> Unit add(
            EntityCreateContext context, Entity entity, ComponentsHolder<T> holder, T component) {
        context.getCompMasks().get(entity.getId()).set(component.type().getId());
        holder.set(entity, component);
        return Unit.INSTANCE;
    }

    @SuppressWarnings("unchecked") // A type's holder holds that type.
    private static <T extends Component<T>> ComponentsHolder<T> holder(World world, ComponentType<T> type) {
        return (ComponentsHolder<T>) world.getComponentService().wildcardHolder(type);
    }

    private static FamilyDefinition all(UniqueId<?>... types) {
        return new FamilyDefinition().all(types);
    }

    private class Step extends IntervalSystem {
        private final Family family;
        private final Consumer<Family> loop;

        Step(FamilyDefinition definition, Consumer<Family> loop) {
            super(EachFrame.INSTANCE, true, world);
            family = world.family(definition);
            this.loop = loop;
        }

        @Override
        public void onTick() {
            loop.accept(family);
        }
    }

    private record Blow(Entity target, int force) {}

    private static final class Place implements Component<Place> {
        float x;
        float y;

        Place(float x, float y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public ComponentType<Place> type() {
            return PLACE;
        }
    }

    private static final class Heading implements Component<Heading> {
        float x;
        float y;

        Heading(float x, float y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public ComponentType<Heading> type() {
            return HEADING;
        }
    }

    private static final class Health implements Component<Health> {
        int points;

        Health(int points) {
            this.points = points;
        }

        @Override
        public ComponentType<Health> type() {
            return HEALTH;
        }
    }

    private static final class Quarry implements Component<Quarry> {
        final Entity entity;

        Quarry(Entity entity) {
            this.entity = entity;
        }

        @Override
        public ComponentType<Quarry> type() {
            return QUARRY;
        }
    }

    private static final class Badge implements Component<Badge> {
        final int number;

        Badge(int number) {
            this.number = number;
        }

        @Override
        public ComponentType<Badge> type() {
            return BADGE;
        }
    }

    private static final class Poison implements Component<Poison> {
        int ticks;

        Poison(int ticks) {
            this.ticks = ticks;
        }

        @Override
        public ComponentType<Poison> type() {
            return POISON;
        }
    }

    private static final class Bullet implements Component<Bullet> {
        int ticks;

        Bullet(int ticks) {
            this.ticks = ticks;
        }

        @Override
        public ComponentType<Bullet> type() {
            return BULLET;
        }
    }
}
