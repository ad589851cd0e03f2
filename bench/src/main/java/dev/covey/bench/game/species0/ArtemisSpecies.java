package dev.covey.bench.game.species0;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.covey.bench.game.Game;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Each system has a loop of its own, which unlike {@link IteratingSystem}'s shared one lets the JIT inline the work. */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers and initialises the systems.
public final class ArtemisSpecies implements Game.InArtemis {
    private final Renew renew = new Renew();

    @Override
    public void addSystems(WorldConfigurationBuilder systems) {
        systems.with(new Walk(), new Chase(), new Warm(), new Burn(), renew);
    }

    @Override
    public LongSupplier settle(World world, int creatures) {
        int[] beacons = new int[Traits.BEACONS];
        for (int number = 0; number < beacons.length; number++) {
            beacons[number] = world.create();
            world.getMapper(Beacon.class).create(beacons[number]);
            Place place = renew.places.create(beacons[number]);
            place.x = number;
            place.y = -number;
        }
        for (int number = 0; number < creatures; number++) {
            int creature = renew.spawn(number, Traits.age(number));
            if (Traits.chases(number)) {
                renew.targets.create(creature).beacon = beacons[Traits.beacon(number)];
            }
        }
        return () -> IntStream.range(0, renew.getEntityIds().size())
                .map(renew.getEntityIds()::get)
                .mapToLong(creature -> (long) renew.places.get(creature).x + renew.heats.get(creature).degrees)
                .sum();
    }

    abstract static class Rule extends com.artemis.BaseEntitySystem {
        protected ComponentMapper<Identity> identities;
        protected ComponentMapper<Place> places;
        protected ComponentMapper<Motion> motions;
        protected ComponentMapper<Heat> heats;
        protected ComponentMapper<Warming> warmings;
        protected ComponentMapper<Age> ages;
        protected ComponentMapper<Target> targets;
        protected ComponentMapper<Burning> burnings;
        protected ComponentMapper<Stunned> stuns;

        Rule(Aspect.Builder aspect) {
            super(aspect);
        }

        @Override
        protected final void processSystem() {
            IntBag entities = getEntityIds();
            process(entities.getData(), entities.size());
        }

        abstract void process(int[] entities, int count);
    }

    static final class Walk extends Rule {
        Walk() {
            super(Aspect.all(List.of(Place.class, Motion.class)).exclude(List.of(Stunned.class)));
        }

        @Override
        void process(int[] entities, int count) {
            for (int i = 0; i < count; i++) {
                Place place = places.get(entities[i]);
                Motion motion = motions.get(entities[i]);
                place.x += motion.x;
                place.y += motion.y;
            }
        }
    }

    static final class Chase extends Rule {
        Chase() {
            super(Aspect.all(List.of(Place.class, Motion.class, Target.class)));
        }

        @Override
        void process(int[] entities, int count) {
            for (int i = 0; i < count; i++) {
                Place goal = places.get(targets.get(entities[i]).beacon);
                Place place = places.get(entities[i]);
                Motion motion = motions.get(entities[i]);
                motion.x = Math.signum(goal.x - place.x);
                motion.y = Math.signum(goal.y - place.y);
            }
        }
    }

    static final class Warm extends Rule {
        Warm() {
            super(Aspect.all(List.of(Heat.class, Warming.class)));
        }

        @Override
        void process(int[] entities, int count) {
            for (int i = 0; i < count; i++) {
                Heat heat = heats.get(entities[i]);
                heat.degrees += warmings.get(entities[i]).degrees;
                if (heat.degrees >= Traits.TOO_HOT) {
                    heat.degrees = 0;
                    burnings.create(entities[i]).ticks = Traits.BURN_TICKS;
                    stuns.create(entities[i]);
                }
            }
        }
    }

    static final class Burn extends Rule {
        Burn() {
            super(Aspect.all(List.of(Burning.class, Stunned.class)));
        }

        @Override
        void process(int[] entities, int count) {
            for (int i = 0; i < count; i++) {
                if (--burnings.get(entities[i]).ticks == 0) {
                    burnings.remove(entities[i]);
                    stuns.remove(entities[i]);
                }
            }
        }
    }

    static final class Renew extends Rule {
        private Archetype creature;

        Renew() {
            super(Aspect.all(List.of(Age.class)));
        }

        @Override
        protected void initialize() {
            creature = new ArchetypeBuilder()
                    .add(Identity.class)
                    .add(Place.class)
                    .add(Motion.class)
                    .add(Heat.class)
                    .add(Warming.class)
                    .add(Age.class)
                    .build(world);
        }

        @Override
        void process(int[] entities, int count) {
            for (int i = 0; i < count; i++) {
                if (++ages.get(entities[i]).ticks == Traits.LIFETIME) {
                    replace(entities[i]);
                }
            }
        }

        int spawn(int number, int age) {
            int entity = world.create(creature);
            identities.get(entity).number = number;
            motions.get(entity).x = 1;
            heats.get(entity).degrees = Traits.heat(number);
            warmings.get(entity).degrees = Traits.warming(number);
            ages.get(entity).ticks = age;
            return entity;
        }

        private void replace(int entity) {
            int number = identities.get(entity).number;
            int reborn = spawn(number, 0);
            if (Traits.chases(number)) {
                targets.create(reborn).beacon = targets.get(entity).beacon;
            }
            world.delete(entity);
        }
    }

    public static final class Identity extends Component {
        int number;
    }

    public static final class Place extends Component {
        float x;
        float y;
    }

    public static final class Motion extends Component {
        float x;
        float y;
    }

    public static final class Heat extends Component {
        int degrees;
    }

    public static final class Warming extends Component {
        int degrees;
    }

    public static final class Age extends Component {
        int ticks;
    }

    public static final class Target extends Component {
        int beacon;
    }

    public static final class Burning extends Component {
        int ticks;
    }

    public static final class Stunned extends Component {}

    public static final class Beacon extends Component {}
}
