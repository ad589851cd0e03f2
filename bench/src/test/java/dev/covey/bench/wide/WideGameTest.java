package dev.covey.bench.wide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WideGameTest {
    @Test
    void bothGeneratedGamesCompileAndReachTheSameResult(@TempDir Path folder)
            throws IOException, ReflectiveOperationException {
        ColdStart.compile(folder);
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            WideGame covey = create(loader, "wide.Covey");
            WideGame artemis = create(loader, "wide.Artemis");
            long atFirst = covey.checksum();
            for (int tick = 0; tick < 10; tick++) {
                covey.tick();
                artemis.tick();
            }
            assertThat(covey.checksum()).isEqualTo(artemis.checksum()).isNotEqualTo(atFirst);
        }
    }

    private static WideGame create(ClassLoader loader, String name) throws ReflectiveOperationException {
        return loader.loadClass(name)
                .asSubclass(WideGame.class)
                .getConstructor()
                .newInstance();
    }
}
