package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Name;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.rng.RngComponent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The row of definitions: burrows that are spawned from a file, which is edited while the game runs. One warren serves all the apps
 * of a run, as one folder does. The model is the numbers that the file was written from.
 */
final class Warren implements Plugin {
    private static final int MAX_BURROWS = 6;
    private static final int DUG = -1;

    private final Path folder;
    private final int dice;
    private int depth = 1;
    private int width = 1;
    private int kits = 1;

    @Component
    record Burrow(int depth, int width, Entity favourite) {}

    @Component
    @LinkType
    record Nurses(Entity kit, int hours) {}

    Warren(Path folder) {
        this(folder, 5);
    }

    Warren(Path folder, int dice) {
        this.folder = folder;
        this.dice = dice;
        write();
    }

    @Override
    public void build(App app) {
        app.addPlugins(DefinitionsPlugin.of(DefinitionSource.folder(folder)).preferring(Warren.class.getName()))
                .addSystems(Schedules.FIXED_UPDATE, WarrenSystems.dig());
    }

    /** Changes the file, and has these apps reload it. */
    void edit(Random random, App... apps) {
        depth = 1 + random.nextInt(3);
        width++;
        kits = 1 + random.nextInt(3);
        write();
        for (App app : apps) {
            assertThat(app.world().resource(Definitions.class).reload()).isTrue();
        }
    }

    /** Holds the burrows against the file, at the end of a tick. A strike may have taken any kit. */
    void audit(World world) {
        RuntimeType fur = world.resource(Definitions.class).type("warren.Fur");
        List<Long> rolls = new ArrayList<>();
        for (Entity entity : burrowsOf(world)) {
            Burrow burrow = world.get(entity, Burrow.class);
            assertThat(burrow.width()).isEqualTo(width);
            assertThat(burrow.depth()).isEqualTo(world.has(entity, Name.class) ? DUG : depth);
            List<Entity> young = world.children(entity);
            assertThat(young).hasSizeLessThanOrEqualTo(kits);
            assertThat(world.links(Nurses.class).from(entity))
                    .containsExactlyInAnyOrderElementsOf(
                            young.stream().map(kit -> new Nurses(kit, width)).toList());
            assertThat(young.contains(burrow.favourite())).isEqualTo(world.isAlive(burrow.favourite()));
            for (Entity kit : young) {
                assertThat(world.get(kit, fur).getInt("length")).isEqualTo(width);
                rolls.add(world.get(kit, RngComponent.class).state());
            }
        }
        assertThat(rolls).doesNotHaveDuplicates();
    }

    @GameSystem
    static void dig(World world, Res<Definitions> definitions, FixedTime time) {
        List<Entity> burrows = burrowsOf(world);
        if (burrows.size() >= MAX_BURROWS) {
            world.despawn(burrows.get((int) (time.tick() % MAX_BURROWS)));
        } else if (time.tick() % 3 == 0 && !burrows.isEmpty()) {
            Burrow old = world.get(burrows.get(0), Burrow.class);
            world.insert(burrows.get(0), new Burrow(DUG, old.width(), old.favourite()), new Name("dug"));
        } else {
            definitions.get().prefab("burrow").spawn(world);
        }
    }

    private static List<Entity> burrowsOf(World world) {
        return world.entities().stream()
                .filter(entity -> world.has(entity, Burrow.class))
                .toList();
    }

    private void write() {
        String text =
                """
                types:
                  warren.Fur: {fields: {length: int}}
                prefabs:
                  kit:
                    components: {warren.Fur: %2$d, RngComponent: %6$d}
                  burrow:
                    components:
                      Burrow: {depth: %1$d, width: %2$d, favourite: kit%3$d}
                      Nurses: {%4$s}
                    children: {%5$s}
                """.formatted(depth, width, kits, eachKit("{hours: " + width + "}"), eachKit("{extends: kit}"), dice);
        try {
            Files.writeString(Files.createDirectories(folder).resolve("warren.yaml"), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String eachKit(String value) {
        return IntStream.rangeClosed(1, kits)
                .mapToObj(kit -> "kit" + kit + ": " + value)
                .collect(Collectors.joining(", "));
    }
}
