package dev.covey.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One game in Kotlin, with some Java mixed in, and the same game in Java alone. */
class TwinTest {
    private static final int TICKS = 80;

    private static KotlinBuild build;
    private static Twin kotlin;
    private static Twin java;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        build = new KotlinBuild(KotlinBuild.GAMES.resolve("twin-kotlin"), folder).all();
        KotlinBuild plain = new KotlinBuild(KotlinBuild.GAMES.resolve("twin-java"), folder);
        assertThat(plain.javac()).as("%s", plain.messages()).isTrue();
        kotlin = Twin.of(build);
        java = Twin.of(plain);
    }

    @AfterAll
    static void close() throws IOException {
        kotlin.loader.close();
        java.loader.close();
    }

    @Test
    void itBuildsWithNoWarning() {
        assertThat(build.messages()).isEmpty();
    }

    @Test
    void bothHaveOneDigestInEveryTick() {
        Set<Long> digests = new HashSet<>();
        try (App one = kotlin.game.apply(7).threads(3);
                App other = java.game.apply(7).threads(1)) {
            for (int tick = 0; tick < TICKS; tick++) {
                kotlin.play(one, 1);
                java.play(other, 1);
                assertThat(one.digest()).as("tick " + tick).isEqualTo(other.digest());
                digests.add(one.digest());
            }
        }
        assertThat(digests).hasSize(TICKS);
    }

    @Test
    void bothWriteTheSameSave() {
        assertThat(kotlin.save()).isEqualTo(java.save());
    }

    @Test
    void kotlinGoesOnFromJavasSave() {
        try (App loaded = kotlin.game.apply(0);
                App undisturbed = java.game.apply(7)) {
            Saves.load(loaded, new ByteArrayInputStream(java.save()));
            kotlin.play(loaded, 20);
            java.play(undisturbed, TICKS + 20);
            assertThat(loaded.digest()).isEqualTo(undisturbed.digest());
        }
    }

    @Test
    void eachVerifiesTheOthersReplay(@TempDir Path folder) {
        kotlin.verify(java.record(folder.resolve("java.replay")));
        java.verify(kotlin.record(folder.resolve("kotlin.replay")));
    }

    @Test
    void bothScheduleTheirSystemsAlike() {
        assertThat(kotlin.schedule()).contains("Zoo.move").isEqualTo(java.schedule());
    }

    @Test
    void theKotlinGamePassesTheDeterminismCheck() {
        DeterminismCheck.of(kotlin.game)
                .seeds(1)
                .ticks(25)
                .threads(3)
                .player(kotlin.player)
                .verify();
    }

    @Test
    void onlyAClassWithAnInitBlockIsBuiltAgainForEachWrite() throws IOException {
        assertThat(build.generated("java/game/HealthMut.java")).contains("set(new Health(value, max()))");
        assertThat(build.generated("java/game/PositionMut.java")).contains("columns.xValues[row$] = value");
    }

    private record Twin(URLClassLoader loader, LongFunction<App> game, Consumer<App> player) {
        @SuppressWarnings("unchecked")
        static Twin of(KotlinBuild build) throws IOException, ReflectiveOperationException {
            URLClassLoader loader = build.load();
            Object game = loader.loadClass("game.Game").getConstructor().newInstance();
            return new Twin(loader, (LongFunction<App>) game, (Consumer<App>) game);
        }

        void play(App app, int ticks) {
            for (int i = 0; i < ticks; i++) {
                player.accept(app);
                app.tick();
            }
        }

        byte[] save() {
            try (App app = game.apply(7)) {
                play(app, TICKS);
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                Saves.write(app, out);
                return out.toByteArray();
            }
        }

        Path record(Path file) {
            try (App app = game.apply(7)) {
                Recorder recorder = Recorder.start(app, file);
                play(app, TICKS);
                recorder.close();
            }
            return file;
        }

        void verify(Path file) {
            try (App app = game.apply(0);
                    Playback playback = Replay.read(file).play(app)) {
                assertThat(playback.verify()).isEmpty();
                assertThat(app.tickCount()).isEqualTo(TICKS);
            }
        }

        String schedule() {
            try (App app = game.apply(7)) {
                play(app, 1);
                return app.diagnostics().report(Schedules.FIXED_UPDATE).toString();
            }
        }
    }
}
