package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** The game's next build, which adds a cosmetic component. It is compiled apart, so an app that is not given it has never heard of it. */
final class NextBuild implements AutoCloseable {
    private static final String SOURCE = """
            package next;

            @dev.covey.ecs.Component
            @dev.covey.net.Replicated
            public record Glitter(int phase, java.util.List<Integer> colours) {}
            """;

    private final URLClassLoader loader;
    private final Class<?> glitter;

    NextBuild(Path folder) throws IOException, ClassNotFoundException {
        String classPath = System.getProperty("java.class.path");
        Path source = Files.writeString(folder.resolve("Glitter.java"), SOURCE);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        String[] arguments = {"-d", folder.toString(), "-cp", classPath, "-processorpath", classPath, source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments))
                .as(log.toString())
                .isZero();
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, NextBuild.class.getClassLoader());
        glitter = loader.loadClass("next.Glitter");
    }

    /** Returns a plugin that does what another does, and finds this build's types. */
    Plugin around(Plugin plugin) {
        return new Plugin() {
            @Override
            public void build(App app) {
                Thread thread = Thread.currentThread();
                ClassLoader outer = thread.getContextClassLoader();
                thread.setContextClassLoader(loader);
                try {
                    plugin.build(app);
                } finally {
                    thread.setContextClassLoader(outer);
                }
            }

            @Override
            public void close() {
                plugin.close();
            }
        };
    }

    Class<?> glitterType() {
        return glitter;
    }

    Object glitter(int phase) {
        try {
            return glitter.getConstructor(int.class, List.class)
                    .newInstance(
                            phase, IntStream.range(phase, phase + 30).boxed().toList());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
