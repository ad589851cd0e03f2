package dev.covey.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the checks in {@code features}, which are written in Kotlin. That game takes some of its types from a compiled library. */
class KotlinFeaturesTest {
    private static KotlinBuild build;
    private static URLClassLoader loader;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        KotlinBuild library = new KotlinBuild(KotlinBuild.GAMES.resolve("library"), folder).all();
        build = new KotlinBuild(KotlinBuild.GAMES.resolve("features"), folder, library).all();
        loader = build.load();
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @TestFactory
    Stream<DynamicTest> checks() throws ReflectiveOperationException {
        return Stream.concat(checksIn("game.Checks"), checksIn("game.CollectionChecks"));
    }

    private static Stream<DynamicTest> checksIn(String name) throws ReflectiveOperationException {
        Class<?> checks = loader.loadClass(name);
        Object instance = checks.getConstructor().newInstance();
        return Stream.of(checks.getDeclaredMethods())
                .filter(method ->
                        method.getName().contains(" ") && !method.getName().contains("$"))
                .sorted(Comparator.comparing(Method::getName))
                .map(method -> DynamicTest.dynamicTest(method.getName(), () -> run(method, instance)));
    }

    private static void run(Method check, Object instance) throws Throwable {
        try {
            check.invoke(instance);
        } catch (InvocationTargetException failed) {
            throw failed.getCause();
        }
    }

    @Test
    void eachHazardHasAWarningAtItsLine() throws IOException {
        Marks.assertMatch(KotlinBuild.GAMES.resolve("features"), build.messages());
        assertThat(build.messages()).allMatch(message -> message.contains("@Suppress"));
    }
}
