package dev.covey.ksp;

import com.google.devtools.ksp.impl.KotlinSymbolProcessing;
import com.google.devtools.ksp.processing.KSPJvmConfig;
import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.symbol.KSNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.jspecify.annotations.Nullable;

/** Builds a folder of sources in this JVM as Gradle would: with KSP, then Kotlin's compiler, and then javac and the Java processor. */
final class KotlinBuild {
    static final Path GAMES = Path.of("src/test/games");

    private static final String TOOLS = System.getProperty("java.class.path");

    private final Path sources;
    private final Path folder;
    private final Path classes;
    private final List<String> libraries = new ArrayList<>();
    private final List<String> messages = new ArrayList<>();

    KotlinBuild(Path sources, Path parent, KotlinBuild... needed) throws IOException {
        this.sources = sources.toAbsolutePath();
        folder = Files.createTempDirectory(parent, "build");
        classes = Files.createDirectory(folder.resolve("classes"));
        Stream.of(TOOLS.split(File.pathSeparator))
                .filter(entry -> !entry.matches(".*(-embeddable-|symbol-processing|kotlin-reflect|kotlin-build).*"))
                .filter(entry -> Files.exists(Path.of(entry)))
                .forEach(libraries::add);
        Stream.of(needed).forEach(build -> libraries.add(build.classes.toString()));
    }

    /** Returns the errors and warnings so far, each with its file and line. */
    List<String> messages() {
        return messages;
    }

    /** Runs all three steps, and fails if one does. */
    KotlinBuild all() throws IOException {
        if (!(ksp() && kotlinc() && javac())) {
            throw new AssertionError(String.join("\n", messages));
        }
        return this;
    }

    boolean ksp() {
        KSPJvmConfig.Builder config = new KSPJvmConfig.Builder();
        config.setModuleName("main");
        config.setSourceRoots(List.of(sources.toFile()));
        config.setJavaSourceRoots(List.of(sources.toFile()));
        config.setLibraries(libraries.stream().map(File::new).toList());
        config.setJdkHome(new File(System.getProperty("java.home")));
        config.setJvmTarget("17");
        config.setLanguageVersion("2.2");
        config.setApiVersion("2.2");
        config.setProjectBaseDir(folder.toFile());
        config.setOutputBaseDir(folder.toFile());
        config.setCachesDir(folder.resolve("caches").toFile());
        config.setClassOutputDir(classes.toFile());
        config.setResourceOutputDir(classes.toFile());
        config.setKotlinOutputDir(folder.resolve("generated/kotlin").toFile());
        config.setJavaOutputDir(folder.resolve("generated/java").toFile());
        return new KotlinSymbolProcessing(config.build(), List.of(new CoveyProcessorProvider()), new Log()).execute()
                == KotlinSymbolProcessing.ExitCode.OK;
    }

    boolean kotlinc() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-no-stdlib", "-no-reflect", "-jvm-target", "17", "-Werror"));
        arguments.addAll(List.of("-d", classes.toString(), "-cp", String.join(File.pathSeparator, libraries)));
        Stream.concat(files(".kt").stream(), files(".java").stream()).forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int code = new K2JVMCompiler()
                .exec(new PrintStream(out, true, StandardCharsets.UTF_8), arguments.toArray(String[]::new))
                .getCode();
        if (code != 0) {
            messages.add(out.toString(StandardCharsets.UTF_8));
        }
        return code == 0;
    }

    boolean javac() throws IOException {
        return javac("-processorpath", TOOLS);
    }

    boolean javac(String... processing) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = new ArrayList<>(List.of(processing));
        options.addAll(List.of("-Xlint:all,-processing,-auxiliaryclass,-classfile,-path", "-d", classes.toString()));
        options.addAll(List.of("-cp", classPath()));
        try (StandardJavaFileManager manager =
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            boolean built = compiler.getTask(
                            null,
                            manager,
                            diagnostics,
                            options,
                            null,
                            manager.getJavaFileObjectsFromPaths(files(".java")))
                    .call();
            diagnostics.getDiagnostics().forEach(each -> messages.add(each.toString()));
            return built;
        }
    }

    /** Returns a loader of its classes, and of those of the builds that it needs. */
    URLClassLoader load() throws IOException {
        List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (String library : libraries) {
            if (!TOOLS.contains(library)) {
                urls.add(Path.of(library).toUri().toURL());
            }
        }
        return new URLClassLoader(urls.toArray(URL[]::new), KotlinBuild.class.getClassLoader());
    }

    String classPath() {
        return classes + File.pathSeparator + String.join(File.pathSeparator, libraries);
    }

    String generated(String file) throws IOException {
        return Files.readString(folder.resolve("generated").resolve(file));
    }

    private List<Path> files(String extension) throws IOException {
        Path generated = Files.createDirectories(folder.resolve("generated"));
        try (Stream<Path> own = Files.walk(sources);
                Stream<Path> written = Files.walk(generated)) {
            return Stream.concat(own, written)
                    .filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    private final class Log implements KSPLogger {
        @Override
        public void logging(String message, @Nullable KSNode symbol) {}

        @Override
        public void info(String message, @Nullable KSNode symbol) {}

        @Override
        public void warn(String message, @Nullable KSNode symbol) {
            messages.add(message);
        }

        @Override
        public void error(String message, @Nullable KSNode symbol) {
            messages.add(message);
        }

        @Override
        public void exception(Throwable thrown) {
            throw new AssertionError(thrown);
        }
    }
}
