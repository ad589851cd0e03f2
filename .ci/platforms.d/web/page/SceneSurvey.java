package dev.covey.probe.page;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.Supplier;

/** Scenes must refuse an entity that is deep inside a value with a codec, as they could not remap it. */
final class SceneSurvey {
    private record Stop(Entity at) {}

    private abstract static class Path {
        private final List<Stop[]> legs;

        Path(Entity goal) {
            legs = List.<Stop[]>of(new Stop[] {new Stop(goal)});
        }

        Entity goal() {
            return legs.get(0)[0].at();
        }
    }

    static final class Route extends Path {
        Route(Entity goal) {
            super(goal);
        }
    }

    static final class RouteCodec implements Codec<Route> {
        @Override
        public void write(Route route, ByteWriter out) {
            out.writeLong(route.goal().toBits());
        }

        @Override
        public Route read(ByteReader in) {
            return new Route(Entity.fromBits(in.readLong()));
        }
    }

    @Component
    record Traveller(@UseCodec(RouteCodec.class) Route route) {}

    private SceneSurvey() {}

    static void print() {
        try (App app = new App()) {
            World world = app.world();
            Entity goal = world.spawn();
            Entity bound = world.spawn(new Traveller(new Route(goal)));
            Entity idle = world.spawn(new Traveller(new Route(Entity.NONE)));
            show("a member in a codec", () -> Scene.of(world, List.of(bound, goal)).spawn(world));
            show("an outsider in a codec", () -> Scene.of(world, List.of(bound)).spawn(world));
            show("an outsider in a codec, written", () -> sizeOf(Scene.of(world, List.of(bound))));
            show("no entity in a codec, written", () -> sizeOf(Scene.of(world, List.of(idle))));
        }
    }

    private static int sizeOf(Scene scene) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        scene.write(out);
        return out.size();
    }

    private static void show(String name, Supplier<Object> work) {
        try {
            Survey.print(name, work.get());
        } catch (InvalidDataException refusal) {
            Survey.print(name, refusal.getMessage());
        }
    }
}
