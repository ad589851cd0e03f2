package dev.covey.rng;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.save.SaveContents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RngPluginTest {
    private static App game(long seed) {
        return new App()
                .addPlugins(RngPlugin.seeded(seed))
                .addSystems(Schedules.STARTUP, RngPluginTestSystems.populate())
                .addSystems(Schedules.FIXED_UPDATE, RngPluginTestSystems.roll(), RngPluginTestSystems.reroll());
    }

    @GameSystem
    static void populate(Commands commands, GlobalRng fast, GlobalChaChaRng secure) {
        commands.spawnBatch(
                100, i -> new Object[] {new Roll(0), RngComponent.from(fast), ChaChaRngComponent.from(secure)});
    }

    @GameSystem
    static void roll(RngPluginTest_RollMut roll, RngComponent fast, ChaChaRngComponent secure) {
        roll.value(fast.nextInt() + (secure.nextBoolean() ? secure.nextLong() : secure.nextInt()));
    }

    @GameSystem
    static void reroll(RngPluginTest_RollMut roll, GlobalRng fast, GlobalChaChaRng secure) {
        roll.value(roll.value() + fast.nextInt() + secure.nextInt());
    }

    @Test
    void drawsAfterARollbackOrLoadMatchTheUninterruptedRun() {
        assertThatCode(() -> DeterminismCheck.of(RngPluginTest::game).ticks(40).verify())
                .doesNotThrowAnyException();
    }

    @Test
    void entityGeneratorsAllowASplitAndGlobalOnesDoNot() {
        assertThat(game(1).threads(2)
                        .diagnostics()
                        .report(Schedules.FIXED_UPDATE)
                        .systems())
                .extracting(ScheduleReport.Entry::split)
                .containsExactly(true, false);
    }

    @Test
    void theWorldHandsOutCopiesAndNeedsNoPlugin() {
        World world = new App().world();
        Entity entity = world.spawn(RngComponent.copyOf(new WyRand(3)), ChaChaRngComponent.seeded(new byte[40]));
        for (int i = 0; i < 2; i++) {
            assertThat(world.get(entity, RngComponent.class).nextLong()).isEqualTo(new WyRand(3).nextLong());
            assertThat(world.get(entity, ChaChaRngComponent.class).nextLong())
                    .isEqualTo(new ChaCha8(new byte[40]).nextLong());
        }
    }

    @Test
    void aQueuedGeneratorIsCopiedWhenItIsQueued() {
        World world = new App().world();
        RngComponent generator = RngComponent.seeded(3);
        world.commands().spawn(generator);
        generator.nextLong();
        world.flush();
        assertThat(world.get(world.entities().get(0), RngComponent.class)).isEqualTo(RngComponent.seeded(3));
    }

    @Test
    void insertingAnOutdatedViewChangesNothing() {
        World world = new App().world();
        Entity gone = world.spawn(RngComponent.seeded(1));
        RngComponent view = world.query(RngVectorsTest.Fast.class).get(gone).rng();
        world.despawn(gone);
        Entity other = world.spawn();
        assertThatThrownBy(() -> world.insert(other, view)).hasMessageContaining("out of date");
        assertThat(world.componentsOf(other)).isEmpty();
    }

    @Test
    void anUnseededPluginTakesIndependentEntropyAndExposesTheFastSeed() {
        RngPlugin plugin = new RngPlugin();
        World unseeded = new App().addPlugins(plugin).world();
        World repeated = new App().addPlugins(RngPlugin.seeded(plugin.seed())).world();
        assertThat(new RngPlugin().seed()).isNotEqualTo(plugin.seed());
        assertThat(unseeded.resource(GlobalRng.class)).isEqualTo(repeated.resource(GlobalRng.class));
        assertThat(unseeded.resource(WorldSeed.class).value()).isEqualTo(plugin.seed());
        assertThat(unseeded.resource(GlobalChaChaRng.class)).isNotEqualTo(repeated.resource(GlobalChaChaRng.class));
    }

    @Test
    void secureStateIsNeverShown() throws IOException {
        byte[] seed = new byte[40];
        Arrays.fill(seed, (byte) 1);
        App app = new App().addPlugins(RngPlugin.seeded(1, seed));
        app.world().spawn(ChaChaRngComponent.seeded(seed));
        StringBuilder shown = new StringBuilder(
                app.diagnostics().dump(10) + new ChaCha8(seed) + app.world().resource(GlobalChaChaRng.class));
        SaveContents saved = SaveContents.of(app.snapshot());
        saved.writeJson(shown);
        app.insertResource(GlobalChaChaRng.seeded(new byte[40]));
        shown.append(saved.differences(SaveContents.of(app.snapshot()), 10));
        assertThat(shown)
                .contains("secret against secret")
                .doesNotContain("" + 0x0101010101010101L)
                .doesNotContain("01010101");
    }

    @Test
    void theGlobalGeneratorOfALevelIsSeededAsAnEntitysIs() {
        WorldSeed seed = new WorldSeed(1);
        assertThat(GlobalRng.from(seed.derive(2)).state())
                .isEqualTo(RngComponent.from(seed.derive(2)).state());
    }

    @Test
    void aSeedOfTheWrongLengthIsRefused() {
        assertThatThrownBy(() -> RngPlugin.seeded(1, new byte[32]))
                .hasMessageContaining("40 bytes")
                .hasMessageContaining("length=32");
    }

    @Test
    void seedingASecureGeneratorFromAFastOneDoesNotCompile(@TempDir Path folder) throws IOException {
        assertThat(compile(folder, "new ChaCha8(new byte[40])")).isEmpty();
        for (String weak : List.of("new WyRand(1)", "RngComponent.seeded(1)", "GlobalRng.seeded(1)")) {
            assertThat(compile(folder, weak)).contains("cannot be converted to SecureRng");
        }
    }

    private static String compile(Path folder, String source) throws IOException {
        Path file = Files.writeString(
                folder.resolve("Loot.java"),
                "import dev.covey.rng.*; class Loot { Object rng = ChaChaRngComponent.from(" + source + "); }");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-cp", System.getProperty("java.class.path"), file.toString());
        return errors.toString(StandardCharsets.UTF_8);
    }

    @Component
    record Roll(long value) {}
}
