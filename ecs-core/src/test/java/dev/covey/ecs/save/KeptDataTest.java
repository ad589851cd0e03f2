package dev.covey.ecs.save;

import static dev.covey.ecs.save.GameVersions.withVersions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mod is switched off and on again. */
class KeptDataTest {
    private static final String MOD = """
            @StableName("mod.Thirst") @Component record Thirst(int level) {}
            @StableName("mod.Wet") @Component(sparse = true) record Wet(List<String> parts) {}
            @StableName("mod.In") @Component @Relationship(despawnWithTarget = true) record In(Entity well) {}
            @StableName("mod.Rain") @Resource record Rain(int days) {}
            @StableName("mod.Mod") class Mod {
              @GameSystem static void count(Local<Integer> ticks, ResMut<Rain> rain) { ticks.set(ticks.get() + 1); rain.set(new Rain(ticks.get())); }
              @GameSystem @Added(Thirst.class) static void once(ThirstMut thirst) { thirst.level(thirst.level() + 1); }
              @GameSystem @Added(Name.class) static void equip(Entity entity, Commands commands) { commands.insert(entity, new Thirst(0)); }
              static App addTo(App app) {
                return app.insertResource(new Rain(0)).addSystems(Schedules.FIXED_UPDATE, Systems.chain(ModSystems.count(), ModSystems.equip(), ModSystems.once()));
              }
            }""";

    private final Migrations keeping = Migrations.create().keepMissing(name -> name.startsWith("mod."));
    private GameVersions game;
    private Path file;

    @BeforeEach
    void saveWithTheMod(@TempDir Path folder) {
        game = new GameVersions(folder);
        file = folder.resolve("save");
        game.save(MOD, """
                Entity ann = world.spawn(new Name("ann"), new Wet(List.of("hat")));
                Entity bob = world.spawn(new Name("bob"));
                world.spawn(new In(bob));
                world.spawn(new In(ann));
                world.reorder(world.spawn(new In(ann)), In.class, 0);
                Mod.addTo(app).tick();
                world.insert(ann, new Thirst(40));""");
    }

    @Test
    void itsDataReturnsOnTheEntitiesThatStillLiveAndGetsTheStepsSince() {
        App without = new App().addPlugins(keeping);
        Saves.load(without, file);
        assertThat(without.world().resource(KeptData.class).types())
                .containsExactly(
                        "local FIXED_UPDATE/mod.Mod.count#ticks",
                        "mod.In",
                        "mod.Rain",
                        "mod.Thirst",
                        "mod.Wet",
                        "place FIXED_UPDATE/mod.Mod.equip#rows");
        without.world().despawn(Entity.fromBits(1 << 16));
        without.world().spawn(new Name("cid"));
        without.tick();
        assertThat(Sealing.load(new App(), without).digest())
                .as("kept data is state")
                .isEqualTo(without.digest());

        App patched = new App()
                .addPlugins(keeping.toVersion(
                        1, step -> step.convertField("mod.Thirst", "level", int.class, level -> 2 * level)));
        Saves.write(Sealing.load(patched, without).snapshot(), file);
        assertThat(game.run(MOD, withVersions(".toVersion(1, step -> step)") + """
                Saves.load(Mod.addTo(app), file);
                app.tick();
                return world.entities().stream().sorted().map(world::componentsOf).toList() + " " + world.resource(Rain.class)
                    + " " + world.relations(In.class).sources(Entity.fromBits(0)) + " " + world.findResource(KeptData.class);"""))
                .isEqualTo(
                        "[[Name[value=ann], Thirst[level=80], Wet[parts=[hat]]], [Name[value=cid], Thirst[level=1]], "
                                + "[In[well=0:0]], [In[well=0:0]]] Rain[days=2] [4:0, 3:0] Optional.empty");
    }

    @Test
    void onlyWhatTheGameAsksForIsKept() {
        App app = new App().addPlugins(Migrations.create().keepMissing(name -> !name.equals("mod.Wet")));
        assertThatThrownBy(() -> Saves.load(app, file)).hasMessageContaining("save: it holds mod.Wet, which is not");
    }

    @ParameterizedTest(name = "the game reads them: {0}")
    @ValueSource(strings = {"never", "each tick", "late"})
    void aSystemThatReturnsReadsEachRemovalOnce(String gameReads) {
        String types = """
                @Resource record Heard(List<String> lines) {}
                class Ears {
                  static void hear(String who, Iterable<Entity> removed, ResMut<Heard> heard) {
                    List<String> lines = new ArrayList<>(heard.get().lines());
                    for (Entity entity : removed) lines.add(who + entity.key().index());
                    heard.set(new Heard(lines));
                  }
                  @GameSystem static void game(RemovedComponents<Name> names, FixedTime time, ResMut<Heard> heard) {
                    if (%b || time.tick() >= 6) hear("game", names, heard);
                  }
                  static App addTo(App app) {
                    app.insertResource(new Heard(List.of()));
                    return %b ? app : app.addSystems(Schedules.FIXED_UPDATE, EarsSystems.game());
                  }
                }
                """.formatted(gameReads.equals("each tick"), gameReads.equals("never"));
        String mod = types + """
                @StableName("mod.Wet") @Component record Wet() {}
                @StableName("mod.Mod") class Mod {
                  @GameSystem static void mourn(RemovedComponents<Name> names, RemovedComponents<Wet> wet, ResMut<Heard> heard) {
                    Ears.hear("name", names, heard);
                    Ears.hear("wet", wet, heard);
                  }
                  static App addTo(App app) { return Ears.addTo(app).addSystems(Schedules.FIXED_UPDATE, ModSystems.mourn()); }
                }""";
        String keep = withVersions(".keepMissing(name -> name.startsWith(\"mod.\"))");
        game.save(mod, """
                for (int i = 0; i < 5; i++) world.spawn(new Name("n"), new Wet());
                Mod.addTo(app).tick();
                world.despawn(Entity.fromBits(0));
                app.tick();
                world.despawn(Entity.fromBits(1 << 16));""");
        String without = keep + "Saves.load(Ears.addTo(app), file); %s; app.tick();";
        game.save(types, without.formatted("world.despawn(Entity.fromBits(2 << 16))"));
        game.save(types, without.formatted("world.remove(Entity.fromBits(3 << 16), Name.class)"));
        String heard = game.run(mod, """
                Saves.load(Mod.addTo(app), file);
                for (int i = 0; i < 4; i++) app.tick();
                return world.resource(Heard.class).lines().stream().sorted().toList() + " " + world.findResource(KeptData.class);""");
        assertThat(heard)
                .isEqualTo((gameReads.equals("never") ? "[" : "[game0, game1, game2, game3, ")
                        + "name0, name1, name2, name3, wet0, wet1, wet2] Optional.empty");
    }
}
