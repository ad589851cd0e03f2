package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.CompilationMode;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import dev.covey.ecs.App;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Shrinks and desugars a game, and leaves Covey as it is, which is quick. {@code .ci/platforms r8} shrinks both. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
class ShrinkingTest {
    private static final Path GAME = Path.of("src/test/resources/shrinking");
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final String KEEP_MAIN = "-keep class game.Report { public static void main(java.lang.String[]); }";

    // Without the examples, whose types would join the game's.
    private static final List<Path> LIBRARIES = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(ecs-|agrona|eclipse-collections|jspecify|jackson-core|snakeyaml).*"))
            .map(Path::of)
            .toList();

    private Path folder;
    private Path plain;
    private String expected;

    @BeforeAll
    void playThePlainBuild(@TempDir Path temporary) throws Exception {
        folder = temporary;
        plain = build("plain", "game/Expedition.java", "game/Report.java");
        expected = play(plain);
        assertThat(expected).contains("digs=4", "verified=true", "season=Optional[WINTER]", "quantized=1.5");
    }

    @Test
    void anObfuscatedGameReadsAndWritesThePlainBuildsFiles() throws Exception {
        Path shrunk = shrink(plain, "shrunk.jar", KEEP_MAIN, shippedRules("core"), shippedRules("definitions"));
        assertThat(namesIn(shrunk)).noneMatch(name -> name.contains("_Type") || name.contains("Season"));
        assertSameAsPlain(shrunk);
    }

    @Test
    void aGameThatKeptOnlySomeOfItsGeneratedCodeIsRefused() throws Exception {
        Path shrunk = shrink(
                plain,
                "half.jar",
                KEEP_MAIN,
                "-keepdirectories",
                "-keep class game.Expedition$Body, game.Expedition$Diary, game.Expedition$Orders, game.**Body_Type { *; }");
        assertThat(play(shrunk))
                .contains("dev.covey.ecs.error.", "META-INF/proguard")
                .doesNotContain("played=");
    }

    @Test
    void anEnumThatHandwrittenRulesRenameIsRefusedWithOrWithoutTheList() throws Exception {
        Path doors = build("doors", "hidden/Doors.java");
        assertThat(play(doors, "hidden.Doors")).contains("played=");

        Path shrunk = shrink(doors, "doors-r8.jar", Files.readString(GAME.resolve("hidden/doors.pro")));
        assertThat(play(shrunk, "hidden.Doors")).contains("Saves and digests need the name");

        // With the list as the processor wrote it, only the enum's class file tells.
        run("jar", "--update", "--file", shrunk, "-C", folder.resolve("doors"), "META-INF/services");
        assertThat(play(shrunk, "hidden.Doors")).contains("spawned", "Saves and digests need the name");
    }

    @Test
    void desugaredRecordsKeepTheirQuantisingLatchesAndPrefabOverrides() throws Exception {
        Path desugared = folder.resolve("desugared.jar");
        D8.run(D8Command.builder()
                .addProgramFiles(plain)
                .addLibraryResourceProvider(JdkClassFileProvider.fromJdkHome(JDK))
                .setMinApiLevel(26)
                .setOutput(desugared, OutputMode.ClassFile)
                .build());
        assertThat(namesIn(desugared)).anyMatch(name -> name.contains("RecordTag"));
        run(
                "jar",
                "--update",
                "--file",
                desugared,
                "-C",
                folder.resolve("plain"),
                "META-INF/services",
                "-C",
                GAME,
                "units");
        assertSameAsPlain(desugared);
    }

    private void assertSameAsPlain(Path jar) throws Exception {
        assertThat(play(jar)).isEqualTo(expected);
        for (String file : List.of("game.covey", "game.replay", "game.scene", "game.yaml", "schema.json")) {
            assertThat(filesOf(jar).resolve(file))
                    .hasSameBinaryContentAs(filesOf(plain).resolve(file));
        }
    }

    private Path build(String name, String... sources) {
        Path classes = folder.resolve(name);
        String all = System.getProperty("java.class.path");
        Stream<Object> options = Stream.of("--release", "17", "-cp", all, "-processorpath", all, "-d", classes);
        run(
                "javac",
                Stream.concat(options, Stream.of(sources).map(GAME::resolve)).toArray());
        Path jar = folder.resolve(name + ".jar");
        run("jar", "--create", "--file", jar, "-C", classes, ".", "-C", GAME, "units");
        return jar;
    }

    private Path shrink(Path jar, String name, String... rules) throws IOException, CompilationFailedException {
        Path shrunk = folder.resolve(name);
        R8Command.Builder command = R8Command.builder()
                .addProgramFiles(jar)
                .addLibraryResourceProvider(JdkClassFileProvider.fromJdkHome(JDK))
                .addProguardConfiguration(List.of("-allowaccessmodification", "-repackageclasses"), Origin.unknown())
                .addProguardConfiguration(List.of(rules), Origin.unknown())
                .setMode(CompilationMode.RELEASE)
                .setOutput(shrunk, OutputMode.ClassFile);
        R8.run(command.addClasspathFiles(LIBRARIES).build());
        return shrunk;
    }

    /** Returns what a build prints as it plays, and reads the plain build's files. */
    private String play(Path jar) throws IOException, InterruptedException {
        return play(jar, "game.Report");
    }

    private String play(Path jar, String main) throws IOException, InterruptedException {
        String path = Stream.concat(Stream.of(jar), LIBRARIES.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Process game = new ProcessBuilder(
                        JDK.resolve("bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        path,
                        main,
                        filesOf(jar).toString(),
                        filesOf(plain).toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        game.waitFor();
        return printed;
    }

    private static Path filesOf(Path jar) {
        return Path.of(jar + ".files");
    }

    private static String shippedRules(String module) throws IOException {
        String name = "META-INF/proguard/covey-" + module + ".pro";
        try (InputStream in = App.class.getClassLoader().getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static List<String> namesIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .toList();
        }
    }

    private static void run(String tool, Object... arguments) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(said, true, StandardCharsets.UTF_8);
        int status = ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(out, out, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        assertThat(status).as(said.toString(StandardCharsets.UTF_8)).isZero();
    }
}
