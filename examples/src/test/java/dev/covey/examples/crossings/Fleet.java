package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.DisabledTree;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Scene;
import dev.covey.ecs.transform.DrawnTransform2;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.GlobalTransform3;
import dev.covey.ecs.transform.Quat;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform3;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.ecs.transform.Vec3;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/**
 * The rows about transforms and disabled trees: boats that tow each other, move, are copied and are laid up, each with a wake that
 * only presentation has. The model works everything out again from the root down.
 */
final class Fleet implements Plugin {
    private static final int MAX_BOATS = 12;

    private final long seed;

    Fleet(long seed) {
        this.seed = seed;
    }

    @Override
    public void build(App app) {
        app.addPlugins(new TransformPlugin())
                .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("sail", this::sail))
                .addSystems(Schedules.PAUSED, Systems.exclusive("sail", this::sail))
                .addSystems(Schedules.UPDATE, Systems.exclusive("stir", Fleet::stir));
    }

    /** Makes one change to the fleet. */
    static void disturb(World world, SplittableRandom random) {
        List<Entity> boats = boats(world);
        if (boats.size() < 3) {
            world.spawn(anyPlace(random), Transform3.at(1, 2, 3));
            return;
        }
        Entity one = boats.get(random.nextInt(boats.size()));
        Entity other = boats.get(random.nextInt(boats.size()));
        switch (boats.size() > MAX_BOATS ? 0 : random.nextInt(11)) {
            case 0 -> world.despawn(one);
            case 1, 2 ->
                world.insert(one, anyPlace(random), Transform3.at(1, 0, 0).withRotation(anyTurn(random)));
            case 3, 4 -> {
                if (!one.equals(other) && !ancestors(world, other).contains(one)) {
                    world.insert(one, new ChildOf(other));
                }
            }
            case 5 -> world.remove(one, ChildOf.class);
            case 6 -> world.cloneEntity(one);
            case 7 -> Scene.of(world, List.of(one)).spawn(world);
            case 8 -> world.insert(one, new DisabledTree());
            case 9 -> world.remove(one, DisabledTree.class);
            default -> world.insert(one, new Disabled(), new Scuttled());
        }
    }

    /** Holds the simulation against the model, at the end of a step. */
    static void audit(World world) {
        for (Entity boat : boats(world)) {
            assertThat(world.get(boat, GlobalTransform2.class))
                    .isEqualTo(
                            place(world, boat, Transform2.class, GlobalTransform2.IDENTITY, GlobalTransform2::times));
            assertThat(world.get(boat, GlobalTransform3.class))
                    .isEqualTo(
                            place(world, boat, Transform3.class, GlobalTransform3.IDENTITY, GlobalTransform3::times));
            auditDisabling(world, boat);
        }
    }

    /** Holds what is drawn against the model, at the end of a frame. */
    static void auditFrame(World world) {
        for (Entity boat : boats(world)) {
            Entity wake = world.children(boat).stream()
                    .filter(child -> world.has(child, Wake.class))
                    .findFirst()
                    .orElseThrow();
            assertThat(world.get(wake, DrawnTransform2.class).pose())
                    .isEqualTo(world.get(boat, DrawnTransform2.class).pose().times(Wake.ASTERN))
                    .isEqualTo(world.get(wake, GlobalTransform2.class));
            auditDisabling(world, wake);
        }
    }

    /** Holds a client that has caught up against its server. */
    static void auditMirror(World server, World client) {
        assertThat(boats(client)).isNotEmpty().containsExactlyInAnyOrderElementsOf(boats(server));
        for (Entity boat : boats(server)) {
            float[] place = server.get(boat, GlobalTransform2.class).toMatrix(new float[9]);
            assertThat(client.get(boat, GlobalTransform2.class).toMatrix(new float[9]))
                    .containsExactly(place, within(0.01f));
            assertThat(client.get(boat, DrawnTransform2.class).pose().toMatrix(new float[9]))
                    .containsExactly(place, within(0.01f));
            assertThat(client.has(boat, Disabled.class)).isEqualTo(server.has(boat, Disabled.class));
        }
    }

    private void sail(World world) {
        SplittableRandom random = new SplittableRandom(
                seed * 1000 + world.resource(FixedTime.class).tick());
        disturb(world, random);
        disturb(world, random);
    }

    private static void stir(World world) {
        for (Entity boat : boats(world)) {
            if (world.children(boat).stream().noneMatch(child -> world.has(child, Wake.class))) {
                world.spawn(new TransientEntity(), new Wake(), Wake.ASTERN, new ChildOf(boat));
            }
        }
    }

    private static void auditDisabling(World world, Entity entity) {
        boolean laidUp = world.has(entity, DisabledTree.class)
                || ancestors(world, entity).stream().anyMatch(above -> world.has(above, DisabledTree.class));
        assertThat(world.has(entity, InDisabledTree.class)).isEqualTo(laidUp);
        // The colony wakes everything now and then, so a scuttled boat may be either.
        if (laidUp || !world.has(entity, Scuttled.class)) {
            assertThat(world.has(entity, Disabled.class)).isEqualTo(laidUp);
        }
    }

    private static <L, G> G place(World world, Entity boat, Class<L> local, G origin, BiFunction<G, L, G> times) {
        G above = world.find(boat, ChildOf.class)
                .map(link -> place(world, link.parent(), local, origin, times))
                .orElse(origin);
        return times.apply(above, world.get(boat, local));
    }

    private static List<Entity> boats(World world) {
        return world.entities().stream()
                .filter(entity -> world.has(entity, Transform2.class) && !world.has(entity, Wake.class))
                .toList();
    }

    private static List<Entity> ancestors(World world, Entity entity) {
        return world.relations(ChildOf.class).ancestors(entity);
    }

    private static Transform2 anyPlace(SplittableRandom random) {
        return Transform2.at(random.nextInt(9), random.nextInt(9)).withRotation(random.nextFloat());
    }

    private static Quat anyTurn(SplittableRandom random) {
        return Quat.around(new Vec3(1, 2, 3), random.nextFloat());
    }

    @Component
    record Scuttled() {}

    @Component
    record Wake() {
        static final Transform2 ASTERN = Transform2.at(-1, 0);
    }
}
