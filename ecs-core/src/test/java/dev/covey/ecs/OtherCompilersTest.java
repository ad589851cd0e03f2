package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.processor.CoveyProcessor;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.jetbrains.jps.javac.APIWrappers;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds one game as IDEs do, and compares the outcome with that of plain javac. */
class OtherCompilersTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final String NOTE = "Covey cannot read method bodies";
    private static final String UNKNOWN = "\"its compiler could not show that it uses no mutable static\"";
    private static final String GAME = """
            package game;

            import dev.covey.ecs.*;
            import java.util.*;
            import org.jspecify.annotations.Nullable;

            @Component record Position(float y, @StableName("across") float x) {}
            @Component record Compact(int value) { Compact { value = Math.max(value, 0); } }
            @Component record Full(int value) { Full(int value) { this.value = Math.abs(value); } }
            @Component record Overloaded(int value) { Overloaded(long value) { this((int) value); } }
            @Component record Job(Task task, Mood mood, List<Position> path) {}

            enum Mood { SAD, GLAD }
            sealed interface Task {
                record Walk(int steps) implements Task {}
                record Idle() implements Task {}
                record Sleep(int ticks) implements Task {}
            }

            record Shift(int number, Task task) implements SystemSet {}

            interface Placed { PositionRef position(); Entity entity(); }
            interface Busy<T> { T job(); Entity entity(); }
            @QueryData interface Worker extends Placed, Busy<JobRef> {
                @Nullable OverloadedRef overloaded();
                CompactMut compact();
                FullRef full();
            }

            class Game {
                static int moves;

                @GameSystem static void count(PositionMut position, Local<StringBuilder> log, Local<Position> last) {
                    moves++;
                }

                @GameSystem static void jitter(PositionMut position, Commands commands) {
                    position.x(System.nanoTime());
                }

                @GameSystem static void work(Query<Worker> workers) {}
            }
            """;

    @TempDir
    static Path folder;

    private static Build plain;

    @BeforeAll
    static void buildWithPlainJavac() throws IOException {
        plain = javac(UnaryOperator.identity());
        assertThat(plain.said()).contains("nanoTime").doesNotContain(NOTE);
        assertThat(plain.sources().get("GameSystems.java")).contains("it uses the mutable static Game.moves");
    }

    @Test
    void eclipseWritesJavacsCodeButKeepsSystemsOnOneThread() throws IOException {
        assertCautious(ecj());
    }

    @Test
    void intelliJsProxyChangesNothing() throws IOException {
        assertThat(javac(real -> APIWrappers.wrap(ProcessingEnvironment.class, real)))
                .isEqualTo(plain);
    }

    @Test
    void anUnknownWrapperKeepsSystemsOnOneThread() throws IOException {
        assertCautious(javac(real -> (ProcessingEnvironment) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ProcessingEnvironment.class},
                (proxy, method, arguments) -> method.invoke(real, arguments))));
    }

    private static void assertCautious(Build build) {
        Map<String, String> expected = new TreeMap<>(plain.sources());
        expected.replaceAll(
                (name, code) -> code.replaceAll("(callerThreadReason= \\*/ )(null|\".*\")", "$1" + UNKNOWN));
        assertThat(build.sources()).containsOnlyKeys(expected.keySet());
        expected.forEach(
                (name, code) -> assertThat(build.sources().get(name)).as(name).isEqualTo(code));
        assertThat(build.sources().get("GameSystems.java")).contains(UNKNOWN);
        assertThat(build.said()).containsOnlyOnce(NOTE).doesNotContain("@SuppressWarnings");
    }

    private static Build javac(UnaryOperator<ProcessingEnvironment> wrapper) throws IOException {
        Path output = Files.createTempDirectory(folder, "javac");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StringWriter said = new StringWriter();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task =
                    compiler.getTask(said, files, null, options(output), null, files.getJavaFileObjects(source()));
            task.setProcessors(List.of(processorBehind(wrapper)));
            assertThat(task.call()).as(said::toString).isTrue();
        }
        return Build.of(output, said);
    }

    private static Processor processorBehind(UnaryOperator<ProcessingEnvironment> wrapper) {
        Processor real = new CoveyProcessor();
        return (Processor) Proxy.newProxyInstance(
                CoveyProcessor.class.getClassLoader(), new Class<?>[] {Processor.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("init")) {
                        arguments[0] = wrapper.apply((ProcessingEnvironment) arguments[0]);
                    }
                    return method.invoke(real, arguments);
                });
    }

    private static Build ecj() throws IOException {
        Path output = Files.createTempDirectory(folder, "ecj");
        List<String> arguments = new ArrayList<>(options(output));
        arguments.addAll(List.of("-17", source().toString()));
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        assertThat(BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null))
                .as(said::toString)
                .isTrue();
        return Build.of(output, said);
    }

    private static Path source() throws IOException {
        return Files.writeString(folder.resolve("Game.java"), GAME);
    }

    private static List<String> options(Path output) {
        return List.of(
                "-d", output.toString(), "-s", output.toString(), "-cp", CLASS_PATH, "-processorpath", CLASS_PATH);
    }

    /** The generated sources by file name, and what the compiler printed. */
    private record Build(Map<String, String> sources, String said) {
        static Build of(Path output, StringWriter said) throws IOException {
            Map<String, String> sources = new TreeMap<>();
            try (Stream<Path> files = Files.list(output.resolve("game"))) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".java")).toList()) {
                    sources.put(file.getFileName().toString(), Files.readString(file));
                }
            }
            return new Build(sources, said.toString());
        }
    }
}
