package dev.covey.bench;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.Prefab;
import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Spawning from a definition, beside spawning the same records in code. A prefab's entities also have a {@link FromDefinition}, so
 * {@code untagged} is that code without it. The time is for one copy, and clearing the world is not timed.
 */
@State(Scope.Thread)
@OperationsPerInvocation(Prefabs.COPIES)
public class Prefabs {
    static final int COPIES = 10_000;

    private static final String FILE = """
            prefabs:
              rat:
                components: {Place: {x: 1, y: 2}, Pace: {x: 0.5, y: 0}, Life: {points: 5, max: 5}, Name: rat}
              pack:
                extends: rat
                children:
                  left: {components: {Place: {x: -1, y: 0}}}
                  right: {components: {Place: {x: 1, y: 0}}}
              armed:
                extends: rat
                components: {Wields: club}
                children:
                  club: {components: {Place: {x: 1, y: 0}}}
            """;
    private static final FromDefinition RAT = new FromDefinition("rat");

    @Param({"code", "prefab", "untagged"})
    String with;

    private World world;
    private Prefab rat;
    private Prefab pack;
    private Prefab armed;
    private boolean fromText;
    private boolean tagged;

    @Component
    record Place(float x, float y) {}

    @Component
    record Pace(float x, float y) {}

    @Component
    record Life(int points, int max) {}

    @Component
    record Wields(Entity weapon) {}

    @Setup
    public void load() {
        DefinitionSource source = DefinitionSource.texts("bench", Map.of("rats.yaml", FILE));
        world = new App()
                .threads(1)
                .addPlugins(DefinitionsPlugin.of(source).preferring(Prefabs.class.getName()))
                .world();
        Definitions definitions = world.resource(Definitions.class);
        rat = definitions.prefab("rat");
        pack = definitions.prefab("pack");
        armed = definitions.prefab("armed");
        fromText = with.equals("prefab");
        tagged = with.equals("code");
    }

    @Setup(Level.Invocation)
    public void clear() {
        world.clearEntities();
    }

    @Benchmark
    public void plain() {
        for (int i = 0; i < COPIES; i++) {
            if (fromText) {
                rat.spawn(world);
            } else {
                ratAt(1);
            }
        }
    }

    @Benchmark
    public void placed() {
        for (int i = 0; i < COPIES; i++) {
            if (fromText) {
                rat.spawn(world, new Place(i, 2));
            } else {
                ratAt(i);
            }
        }
    }

    @Benchmark
    public void queued() {
        Commands commands = world.commands();
        for (int i = 0; i < COPIES; i++) {
            if (fromText) {
                rat.spawn(commands, new Place(i, 2));
            } else if (tagged) {
                commands.spawn(new Place(i, 2), new Pace(0.5f, 0), new Life(5, 5), new Name("rat"), RAT);
            } else {
                commands.spawn(new Place(i, 2), new Pace(0.5f, 0), new Life(5, 5), new Name("rat"));
            }
        }
        world.flush();
    }

    @Benchmark
    public void withChildren() {
        for (int i = 0; i < COPIES; i++) {
            if (fromText) {
                pack.spawn(world, new Place(i, 2));
            } else {
                Entity root = ratAt(i);
                childOf(root, -1);
                childOf(root, 1);
            }
        }
    }

    @Benchmark
    public void withReference() {
        for (int i = 0; i < COPIES; i++) {
            if (fromText) {
                armed.spawn(world, new Place(i, 2));
            } else {
                Entity root = ratAt(i);
                world.insert(root, new Wields(childOf(root, 1)));
            }
        }
    }

    private Entity ratAt(float x) {
        return tagged
                ? world.spawn(new Place(x, 2), new Pace(0.5f, 0), new Life(5, 5), new Name("rat"), RAT)
                : world.spawn(new Place(x, 2), new Pace(0.5f, 0), new Life(5, 5), new Name("rat"));
    }

    private Entity childOf(Entity parent, float x) {
        return tagged
                ? world.spawn(new Place(x, 0), new ChildOf(parent), RAT)
                : world.spawn(new Place(x, 0), new ChildOf(parent));
    }
}
