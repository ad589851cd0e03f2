package dev.covey.examples.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.definitions.Definitions;
import dev.covey.ecs.App;
import dev.covey.examples.Main;
import dev.covey.net.ClientPlugin;
import dev.covey.netty.Protocol;
import dev.covey.rng.Rng;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.agrona.SystemUtil;
import org.agrona.collections.LongArrayList;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what an Android game contains to API 26. docs/contributing.md says what to use in place of the rest. */
class AndroidSignatureTest {
    /** The JVM's halves of the seams, which Android never loads. */
    private static final Pattern JVM_ONLY = Pattern.compile(String.join(
            "|",
            "dev/covey/ecs/platform/Jvm.*",
            "dev/covey/ecs/internal/schedule/FlightEvents.*",
            "dev/covey/ecs/internal/hazard/.*",
            "dev/covey/rng/JdkAdapter.*"));

    /** A method's result type is not loaded until the method is called. */
    private static final String ADAPTER_METHOD = ".* dev/covey/rng/Rng:\\d+: .* java.util.random.RandomGenerator";

    /** Netty and Bouncy Castle ask at run time what is there, so only running them can tell: .ci/platforms does. */
    private static final Pattern FOLLOWED = Pattern.compile("(?!dev/covey/|io/netty/|org/bouncycastle/).*");

    private static AndroidSignatures android;

    @BeforeAll
    static void readSignatures() throws IOException {
        android = new AndroidSignatures();
    }

    @ParameterizedTest
    @ValueSource(classes = {App.class, Rng.class, ClientPlugin.class, Definitions.class, Protocol.class})
    void aModuleAndWhatItReachesOfItsLibrariesFit(Class<?> member) throws Exception {
        List<String> portable = classesBeside(member).stream()
                .filter(JVM_ONLY.asMatchPredicate().negate())
                .toList();
        assertThat(portable).contains(nameOf(member));
        assertThat(android.missingFrom(portable, FOLLOWED.asMatchPredicate()))
                .filteredOn(use -> !use.matches(ADAPTER_METHOD))
                .isEmpty();
    }

    @Test
    void generatedCodeFits() throws Exception {
        List<String> generated = new ArrayList<>(classesBeside(Main.class));
        generated.addAll(classesBeside(getClass()));
        generated.removeIf(AndroidSignatureTest::hasSourceFile);
        generated.removeIf(name -> name.contains("/CodecTest_Marker")); // That record itself has a java.awt.Point.
        assertThat(generated).hasSizeGreaterThan(500);
        assertThat(android.missingFrom(generated, name -> false)).isEmpty();
    }

    @Test
    void eachKindOfUseIsNoticed() throws IOException {
        assertThat(String.join(
                        "\n", android.missingFrom(List.of(nameOf(TooNew.class)), nameOf(SystemUtil.class)::equals)))
                .contains("java.util.HexFormat", "takeWhile", "String.lines", "Buffer.flip", "ProcessHandle")
                .doesNotContain("toList", "toArray");
    }

    private static boolean hasSourceFile(String name) {
        String file = name.substring(0, name.lastIndexOf('/') + 1) + AndroidSignatures.outlineOf(name).sourceFile;
        return Files.exists(Path.of("src/main/java", file)) || Files.exists(Path.of("src/test/java", file));
    }

    /** Returns the classes in the jar or folder that holds a class. */
    private static List<String> classesBeside(Class<?> member) throws IOException, URISyntaxException {
        Path place = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(place)) {
            return classesUnder(place);
        }
        try (FileSystem jar = FileSystems.newFileSystem(place)) {
            return classesUnder(jar.getPath("/"));
        }
    }

    private static List<String> classesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                    .map(file -> file.substring(0, file.length() - ".class".length()))
                    .toList();
        }
    }

    private static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    static final class TooNew {
        List<Object> uses(Stream<String> words, ByteBuffer buffer, LongArrayList numbers) {
            Function<String, Stream<String>> reference = String::lines;
            return List.of(
                    HexFormat.of(),
                    words.takeWhile(String::isEmpty).toList(),
                    reference,
                    buffer.flip(),
                    numbers.toArray(Long[]::new),
                    SystemUtil.osName());
        }
    }
}
