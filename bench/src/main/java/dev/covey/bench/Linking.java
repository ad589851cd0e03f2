package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Links;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.World;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A system over 100,000 pairs beside one over as many entities with the same fields, and the cost of single pairs. */
public class Linking {
    private static final int ROWS = 100_000;
    private static final int PAIRS_EACH = 10;

    @Benchmark
    public void pass(Pass state) {
        state.app.tick();
    }

    /** A game in which something spawns in each tick, and 1% of the rows are disabled. */
    @Benchmark
    public void passWithChurn(Churn state) {
        state.app.world().despawn(state.app.world().spawn());
        state.app.tick();
    }

    @Benchmark
    public boolean test(Single state) {
        return state.likes.has(state.next(), state.next());
    }

    @Benchmark
    public boolean addAndRemove(Single state) {
        Entity source = state.next();
        state.world.link(source, new Likes(state.stranger, 1));
        return state.world.unlink(source, Likes.class, state.stranger);
    }

    @GameSystem
    static void fadeEntity(Linking_LikingMut liking) {
        liking.strength(liking.strength() * 0.5f + 1);
    }

    @GameSystem
    static void fadePair(Linking_LikesMut likes) {
        likes.strength(likes.strength() * 0.5f + 1);
    }

    @GameSystem
    static void fadeByTarget(Linking_LikesMut likes, @OfTarget(Likes.class) Charm charm) {
        likes.strength(likes.strength() * 0.5f + charm.level());
    }

    private static List<Entity> befriend(World world, int pairs) {
        SplittableRandom random = new SplittableRandom(1);
        List<Entity> people = List.copyOf(world.spawnBatch(pairs / PAIRS_EACH, new Charm(1)));
        Links<Likes> likes = world.links(Likes.class);
        for (int made = 0; made < pairs; ) {
            Entity source = people.get(random.nextInt(people.size()));
            Entity target = people.get(random.nextInt(people.size()));
            if (!source.equals(target) && !likes.has(source, target)) {
                world.link(source, new Likes(target, 1));
                made++;
            }
        }
        return people;
    }

    private static App game(String over, boolean someDisabled) {
        SystemConfig system = switch (over) {
            case "entities" -> LinkingSystems.fadeEntity();
            case "pairs" -> LinkingSystems.fadePair();
            default -> LinkingSystems.fadeByTarget();
        };
        App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, system);
        List<Entity> entities = over.equals("entities")
                ? app.world().spawnBatch(ROWS, new Liking(Entity.NONE, 1))
                : befriend(app.world(), ROWS);
        for (int i = 0; someDisabled && i < entities.size(); i += 100) {
            app.world().insert(entities.get(i), new Disabled());
        }
        return app;
    }

    /** A world in which only values change. */
    @State(Scope.Thread)
    public static class Pass {
        @Param({"entities", "pairs", "pairsAndTargets"})
        String with;

        App app;

        @Setup
        public void build() {
            app = game(with, false);
        }
    }

    /** A world with disabled entities. */
    @State(Scope.Thread)
    public static class Churn {
        @Param({"entities", "pairs"})
        String with;

        App app;

        @Setup
        public void build() {
            app = game(with, true);
        }
    }

    /** A world of some size, and its people in turn. */
    @State(Scope.Thread)
    public static class Single {
        @Param({"1000", "100000"})
        int pairs;

        World world;
        Links<Likes> likes;
        Entity stranger;
        private List<Entity> people;
        private int turn;

        @Setup
        public void build() {
            world = new App().world();
            people = befriend(world, pairs);
            likes = world.links(Likes.class);
            stranger = world.spawn();
        }

        Entity next() {
            turn = turn + 1 == people.size() ? 0 : turn + 1;
            return people.get(turn);
        }
    }

    @Component
    @LinkType
    record Likes(Entity whom, float strength) {}

    @Component
    record Liking(Entity whom, float strength) {}

    @Component
    record Charm(float level) {}
}
