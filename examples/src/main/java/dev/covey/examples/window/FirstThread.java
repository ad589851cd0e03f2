package dev.covey.examples.window;

import dev.covey.ecs.error.CoveyException;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** macOS lets only a process's first thread open a window. Of the ways that libGDX documents, this restarts the JVM. */
final class FirstThread {
    private static final String FLAG = "-XstartOnFirstThread";
    private static final String RESTARTED = "COVEY_RESTARTED";

    private FirstThread() {}

    static boolean needsRestart(String os, Map<String, String> environment) {
        // The java launcher sets this variable when it is given the flag. Maven's exec:java leaves that thread anyway.
        boolean onFirstThread = environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())
                && Thread.currentThread().getName().equals("main");
        return os.startsWith("Mac") && !onFirstThread && !environment.containsKey(RESTARTED);
    }

    /** Runs the launcher again with the same arguments, and returns its exit code. */
    static int restart(CommandSpec launcher) {
        ProcessBuilder builder = new ProcessBuilder(command(
                launcher.userObject().getClass(),
                launcher.commandLine().getParseResult().originalArgs()));
        builder.environment().put(RESTARTED, "1");
        try {
            Process game = builder.inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(game::destroy));
            return game.onExit().join().exitValue();
        } catch (IOException e) {
            throw new CoveyException("Cannot restart Java with " + FLAG + ", which macOS needs: " + e.getMessage(), e);
        }
    }

    static List<String> command(Class<?> main, List<String> arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(
                                java,
                                FLAG,
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                classPath(main),
                                main.getName()),
                        arguments.stream())
                .toList();
    }

    // Under exec:java the property holds Maven's class path, and only the loader knows the game's.
    private static String classPath(Class<?> main) {
        return main.getClassLoader() instanceof URLClassLoader loader
                ? Stream.of(loader.getURLs()).map(FirstThread::path).collect(Collectors.joining(File.pathSeparator))
                : System.getProperty("java.class.path");
    }

    private static String path(URL entry) {
        try {
            return Path.of(entry.toURI()).toString();
        } catch (URISyntaxException e) {
            return entry.getPath();
        }
    }
}
