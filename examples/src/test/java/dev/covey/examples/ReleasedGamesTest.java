package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Saves and replays that a release wrote, against the games as they were then. Their sources are frozen in games.zip with
 * the program that recorded them, and are compiled here with today's Covey.
 */
class ReleasedGamesTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden/format-1");

    private static URLClassLoader loader;
    private static Function<String, App> games;

    @BeforeAll
    @SuppressWarnings("unchecked")
    static void compileTheGames(@TempDir Path folder) throws Exception {
        String classPath = System.getProperty("java.class.path");
        List<String> arguments =
                new ArrayList<>(List.of("-d", folder.toString(), "-cp", classPath, "-processorpath", classPath));
        try (FileSystem zip = FileSystems.newFileSystem(GOLDEN.resolve("games.zip"));
                Stream<Path> entries = Files.walk(zip.getPath(""))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path source = folder.resolve(entry.toString());
                Files.createDirectories(source.getParent());
                arguments.add(Files.copy(entry, source).toString());
            }
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(status).as(log.toString()).isZero();
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, new WithoutTodaysGames());
        games = (Function<String, App>)
                loader.loadClass("Recordings").getConstructor().newInstance();
    }

    @AfterAll
    static void closeTheLoader() throws IOException {
        loader.close();
    }

    @ParameterizedTest
    @CsvSource({
        "swarm,   250, -3824825792290827482, -2947869769914484040",
        "dungeon, 114,   687830875716029435, -7849175737576880796",
        "server,  330,  2242931622349017892, -3484724590262720330",
        "peers,   252,  -556213411558585392,  2467222809370262592"
    })
    void theReplayVerifiesAndTheSaveGoesOnAsItDid(String game, long tick, long digest, long hundredTicksLater) {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try (App viewer = games.apply(game);
                Playback playback =
                        Replay.read(GOLDEN.resolve(game + ".replay")).play(viewer);
                App loaded = games.apply(game)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(playback.digestsChecked()).isGreaterThanOrEqualTo((int) tick);
            assertThat(viewer.digest()).isEqualTo(digest);

            Saves.load(loaded, GOLDEN.resolve(game + ".covey"));
            assertThat(loaded.tickCount()).isEqualTo(tick);
            assertThat(loaded.digest()).isEqualTo(digest);
            for (int i = 0; i < 100; i++) {
                loaded.tick();
            }
            assertThat(loaded.digest()).isEqualTo(hundredTicksLater);
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    /** The frozen games have the same class names as today's. */
    private static final class WithoutTodaysGames extends ClassLoader {
        WithoutTodaysGames() {
            super(ReleasedGamesTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith(ReleasedGamesTest.class.getPackageName())) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }
    }
}
