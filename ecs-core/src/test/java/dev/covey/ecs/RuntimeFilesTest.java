package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.replay.HazardException;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.runtime.RuntimeTypeBuilder;
import dev.covey.ecs.save.KeptData;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuntimeFilesTest {
    private static final RuntimeType CURSE = curse().build();

    @TempDir
    Path folder;

    @Test
    void aSaveGoesOnAsTheGameWould() {
        App first = cursed();
        App second = load(modded(CURSE), save(first));
        first.tick();
        second.tick();
        assertThat(second.digest()).isEqualTo(first.digest());
        assertThat(second.world().get(victim(second), CURSE).getInt("age")).isEqualTo(2);
    }

    @Test
    void aModIsSwitchedOffAndComesBackWithANewField() {
        App first = cursed();
        Entity victim = victim(first);
        Entity doomed = first.world().spawn(CURSE.defaults());

        App without = load(
                new App().addPlugins(Migrations.create().keepMissing(name -> name.startsWith("mod."))), save(first));
        assertThat(without.world().componentsOf(victim)).containsExactly(new Name("victim"));
        without.world().despawn(doomed);
        without.tick();
        assertThatThrownBy(() -> without.addComponentTypes(CURSE))
                .hasMessageContaining("keeps the saved values of mod.Curse");

        RuntimeType later = curse().field("strength", 2.5f).sparse().build();
        App again = load(modded(later), save(without));
        assertThat(again.world().query(QueryBuilder.all().with(later)).entities())
                .containsExactly(victim);
        assertThat(again.world().get(victim, later))
                .isEqualTo(later.value(Map.of(
                        "age",
                        1,
                        "school",
                        "FIRE",
                        "caster",
                        first.world().get(victim, CURSE).get("caster"))));
        assertThat(again.world().findResource(KeptData.class)).isEmpty();
    }

    @Test
    void aSnapshotThatKeepsTheValuesOfAnAddedTypeIsRefused() {
        App game = load(
                new App().addPlugins(Migrations.create().keepMissing(name -> name.startsWith("mod."))), save(cursed()));
        Snapshot keeping = game.snapshot();
        game.world().removeResource(KeptData.class);
        game.addComponentTypes(CURSE);
        Entity cursed = game.world().spawn(CURSE.defaults());

        assertThatThrownBy(() -> game.restore(keeping)).hasMessageContaining("keeps the saved values of mod.Curse");
        assertThatThrownBy(() -> modded(CURSE).restore(keeping))
                .hasMessageContaining("keeps the saved values of mod.Curse");
        assertThat(game.world().has(cursed, CURSE)).isTrue();
        game.tick();
    }

    @Test
    void stepsRenameAndConvertItsFieldsAndChoicesGoByName() {
        byte[] save = save(cursed());
        RuntimeType later = RuntimeType.builder("mod.Curse")
                .choice("school", "ICE", "FIRE", "DARK")
                .field("years", 0L)
                .build();
        assertThatThrownBy(() -> load(new App().addComponentTypes(later), save))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("mod.Curse no longer has the saved field age");

        App app = load(
                new App()
                        .addComponentTypes(later)
                        .addPlugins(Migrations.create()
                                .toVersion(
                                        1,
                                        step -> step.renameField("mod.Curse", "age", "years")
                                                .dropField("mod.Curse", "caster"))),
                save);
        assertThat(app.world().get(victim(app), later)).isEqualTo(later.value(Map.of("school", "FIRE", "years", 1)));
    }

    @Test
    void aSceneRemapsItsEntityFields() {
        App first = cursed();
        Path file = folder.resolve("coven.scene");
        Scene.of(first.world(), first.world().entities()).write(file);

        RuntimeType later = curse().field("strength", 2).build();
        App second = modded(later);
        second.world().spawnBatch(5);
        Scene.read(second, file).spawn(second.world());
        Entity caster = second.world().get(victim(second), later).getEntity("caster");
        assertThat(second.world().get(caster, Name.class)).isEqualTo(new Name("witch"));
    }

    @Test
    void aReplayHoldsEditsAndRefusesAnotherDescriptionByName() {
        Path file = folder.resolve("curse.replay");
        App app = cursed();
        try (Recorder unused = Recorder.start(app, file)) {
            app.diagnostics().edit(new Edit(victim(app), "mod.Curse", "school", "DARK"));
            app.tick();
            assertThatThrownBy(() -> app.addComponentTypes(
                            RuntimeType.builder("mod.Late").build()))
                    .hasMessageContaining("while a replay is recorded");
            app.addComponentTypes(CURSE);
        }
        App viewer = modded(curse().build());
        try (Playback playback = Replay.read(file).play(viewer)) {
            assertThat(playback.verify()).isEmpty();
        }
        assertThat(viewer.world().get(victim(viewer), CURSE).get("school")).isEqualTo("DARK");

        RuntimeType otherDefault = RuntimeType.builder("mod.Curse")
                .field("age", 7)
                .field("caster", Entity.NONE)
                .choice("school", "DARK", "FIRE")
                .build();
        for (RuntimeType other :
                List.of(curse().field("more", 1).build(), curse().sparse().build(), otherDefault)) {
            assertThatThrownBy(() -> Replay.read(file).play(modded(other)))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining("mod.Curse");
        }
    }

    @Test
    void theDeterminismCheckLooksIntoItsSystems() {
        DeterminismCheck.of(seed -> cursed()).ticks(5).verify();
        assertThatThrownBy(
                        () -> DeterminismCheck.of(seed -> Hasty.game()).ticks(5).verify())
                .isInstanceOf(HazardException.class)
                .hasMessageContaining("Hasty.game: A clock differs");
    }

    private static RuntimeTypeBuilder curse() {
        return RuntimeType.builder("mod.Curse")
                .field("age", 0)
                .field("caster", Entity.NONE)
                .choice("school", "DARK", "FIRE");
    }

    private static App modded(RuntimeType curse) {
        return new App()
                .threads(1)
                .addComponentTypes(curse)
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.of(RuntimeSystem.named("mod.age")
                                .forEach(
                                        QueryBuilder.all().write(curse),
                                        (row, context) -> row.set(
                                                curse.field("age"),
                                                row.get(curse).getInt("age") + 1))));
    }

    private static App cursed() {
        App app = modded(CURSE);
        Entity witch = app.world().spawn(new Name("witch"));
        app.world().spawn(new Name("victim"), CURSE.value(Map.of("caster", witch, "school", "FIRE")));
        app.tick();
        return app;
    }

    private static Entity victim(App app) {
        return app.world().entities().stream()
                .filter(entity -> app.world().componentsOf(entity).contains(new Name("victim")))
                .findFirst()
                .orElseThrow();
    }

    private static byte[] save(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    private static App load(App app, byte[] save) {
        Saves.load(app, new ByteArrayInputStream(save));
        return app;
    }
}
