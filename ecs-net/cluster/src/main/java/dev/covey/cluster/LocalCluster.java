package dev.covey.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.covey.cluster.internal.http.HttpCall;
import dev.covey.cluster.internal.monitor.MonitorPort;
import dev.covey.cluster.internal.setup.FreePorts;
import dev.covey.cluster.internal.setup.JvmFlag;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.Membership;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.Secret;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Ranges;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs a cluster as processes on this machine, for a test or a demonstration to kill and start them. They have this JVM's class
 * path, free ports on loopback and temporary folders, which their main class learns from {@link NodeOptions#fromEnvironment}.
 * Closing it, or the end of this JVM, leaves no process or folder.
 *
 * <pre>{@code
 * try (LocalCluster cluster = new LocalCluster(members, Town.class)) {
 *     cluster.startAll(member -> List.of("" + cluster.gamePort(member, 0)));
 *     int leader = cluster.awaitHealthy();
 *     cluster.kill(leader);
 *     cluster.start(leader);
 *     health = cluster.awaitHealth(cluster.awaitLeader());
 * }
 * }</pre>
 */
public final class LocalCluster implements AutoCloseable {
    private static final int GAME_PORTS = 10;
    private static final int PORTS_EACH = Member.PORTS + 1 + GAME_PORTS;
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(1);
    private static final long POLL_NANOS = Duration.ofMillis(50).toNanos();
    private static final int MAX_HEALTH_BYTES = 16 << 20;

    private final int size;
    private final Class<?> main;
    private final Secret secret = Secret.random();
    private final int firstPort;
    private final Path root;
    private final Map<Integer, Process> processes = new ConcurrentHashMap<>();
    private final Map<Integer, List<String>> arguments = new ConcurrentHashMap<>();
    private final Map<Integer, List<String>> wrappers = new ConcurrentHashMap<>();
    private final Thread cleanup = new Thread(this::removeAll, "covey-local-cluster");
    private volatile List<String> jvmFlags = List.of();
    private volatile Duration patience = Duration.ofMinutes(2);
    private boolean isClosed;

    /** Prepares a cluster of this many members, and starts none. */
    public LocalCluster(int members, Class<?> main) {
        Membership.requireCount(members);
        this.size = members;
        this.main = Objects.requireNonNull(main, "main");
        firstPort = FreePorts.find(members * PORTS_EACH);
        try {
            root = Files.createTempDirectory("covey-cluster-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(cleanup);
    }

    /** Sets more flags for the JVMs that start from now on. */
    public LocalCluster jvmFlags(String... flags) {
        jvmFlags = List.of(flags);
        return this;
    }

    /** Sets a command, such as {@code nice}, through which a member starts from now on. It has to {@code exec} its arguments. */
    public LocalCluster wrap(int member, String... command) {
        wrappers.put(checked(member), List.of(command));
        return this;
    }

    /** Sets how long each wait may take before it fails. It is 2 minutes. */
    public LocalCluster patience(Duration longest) {
        patience = Ranges.within("patience", longest, Duration.ZERO, Duration.ofDays(1));
        return this;
    }

    /** Returns one of ten TCP and UDP ports that are free for a member's worlds. */
    public int gamePort(int member, int index) {
        return monitorPort(member) + 1 + Ranges.within("index", index, 0, GAME_PORTS - 1);
    }

    /** Returns the port of a member's health and metrics. */
    public int monitorPort(int member) {
        return port(member) + Member.PORTS;
    }

    /** Returns a member's folder. */
    public Path folder(int member) {
        return root.resolve("member-" + checked(member));
    }

    /** Starts every member, each with its arguments. */
    public void startAll(IntFunction<List<String>> argumentsOf) {
        members().forEach(member -> start(member, argumentsOf.apply(member)));
    }

    /** Starts a member with the arguments that it last had. */
    public void start(int member) {
        start(member, arguments.getOrDefault(member, List.of()));
    }

    /** Starts a member, and returns without waiting for it. */
    public synchronized void start(int member, List<String> mainArguments) {
        if (isClosed || isRunning(member)) {
            throw new ConfigurationException("Member " + member + " is running, or its cluster is closed.");
        }
        arguments.put(member, List.copyOf(mainArguments));
        List<String> command = new ArrayList<>(wrappers.getOrDefault(member, List.of()));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add(JvmFlag.forClassPath());
        command.addAll(jvmFlags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(mainArguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(outputFile(member).toFile()));
        builder.environment().putAll(environment(member));
        try {
            processes.put(member, builder.start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether a member's process is alive. */
    public boolean isRunning(int member) {
        return processes.containsKey(checked(member)) && process(member).isAlive();
    }

    /** Returns a member's latest process. */
    public Process process(int member) {
        Process process = processes.get(member);
        if (process == null) {
            throw new ConfigurationException("Member " + member + " has not been started.");
        }
        return process;
    }

    /** Ends a member with SIGKILL, and waits for that. */
    public void kill(int member) {
        process(member).destroyForcibly().onExit().join();
    }

    /** Asks a member to stop with SIGTERM, and waits for that. */
    public void terminate(int member) {
        process(member).destroy();
        awaitExit(member);
    }

    /** Does what {@link ClusterNode#stopCluster} does, and waits until every member has ended. */
    public void stopCluster() {
        await("the cluster to take the request to stop", () -> {
            members().filter(this::isRunning).forEach(member -> call("POST", member, MonitorPort.STOP));
            return members().noneMatch(this::isRunning);
        });
    }

    /** Waits until a member has ended, and returns its exit code. */
    public int awaitExit(int member) {
        await("member " + member + " to end", () -> !isRunning(member));
        return process(member).exitValue();
    }

    /** Returns all that a member has printed, in all its runs. */
    public String output(int member) {
        try {
            Path file = outputFile(member);
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the lines of a member's {@code /health} by name, or none if it does not answer within a second. */
    public Map<String, String> health(int member) {
        return call("GET", member, MonitorPort.HEALTH)
                .lines()
                .map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    /** Does what {@link #health} does, but waits for an answer. */
    public Map<String, String> awaitHealth(int member) {
        Map<String, String> lines = new HashMap<>();
        await("an answer from member " + member, () -> {
            lines.putAll(health(member));
            return !lines.isEmpty();
        });
        return lines;
    }

    /** Returns the member that is serving, if there is one. */
    public OptionalInt leader() {
        return members().filter(member -> says(member, "serving")).findFirst();
    }

    /** Waits until a member is serving, and returns it. */
    public int awaitLeader() {
        int[] found = new int[1];
        await("a leader", () -> {
            found[0] = leader().orElse(-1);
            return found[0] >= 0;
        });
        return found[0];
    }

    /** Waits until every running member is healthy, and returns the one that is serving. */
    public int awaitHealthy() {
        await("healthy members", () -> members().filter(this::isRunning).allMatch(member -> says(member, "healthy")));
        return awaitLeader();
    }

    /**
     * Tests a condition until it holds.
     *
     * @throws CoveyException when {@linkplain #patience patience} ends, with what the members have printed
     */
    public void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > patience.toNanos()
                    || Thread.currentThread().isInterrupted()) {
                throw new CoveyException("Gave up waiting for " + what + "."
                        + members()
                                .mapToObj(member ->
                                        "\n--- member " + member + ": " + health(member) + "\n" + output(member))
                                .collect(Collectors.joining()));
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    /** Kills the members, and deletes their folders. */
    @Override
    public void close() {
        if (removeAll()) {
            Runtime.getRuntime().removeShutdownHook(cleanup);
        }
    }

    /** Returns the variables that a member's process gets. */
    Map<String, String> environment(int member) {
        return Map.of(
                NodeOptions.FOLDER, folder(member).toString(),
                NodeOptions.MEMBERS,
                        members()
                                .mapToObj(each -> NodeOptions.LOOPBACK + ":" + port(each))
                                .collect(Collectors.joining(",")),
                NodeOptions.MEMBER, Integer.toString(member),
                NodeOptions.SECRET, secret.reveal(),
                NodeOptions.MONITOR_HOST, NodeOptions.LOOPBACK,
                NodeOptions.MONITOR_PORT, Integer.toString(monitorPort(member)));
    }

    int port(int member) {
        return firstPort + checked(member) * PORTS_EACH;
    }

    private synchronized boolean removeAll() {
        boolean wasOpen = !isClosed;
        isClosed = true;
        processes.keySet().forEach(this::kill);
        NodeFolder.delete(root);
        return wasOpen;
    }

    private boolean says(int member, String name) {
        return isRunning(member) && Boolean.parseBoolean(health(member).get(name));
    }

    private String call(String method, int member, String path) {
        URI target = URI.create("http://" + NodeOptions.LOOPBACK + ":" + monitorPort(member) + path);
        try {
            return new String(
                    HttpCall.send(method, target, secret, CALL_TIMEOUT, MAX_HEALTH_BYTES)
                            .body(),
                    UTF_8);
        } catch (IOException noAnswer) {
            return "";
        }
    }

    private Path outputFile(int member) {
        return root.resolve("member-" + checked(member) + ".txt");
    }

    private IntStream members() {
        return IntStream.range(0, size);
    }

    private int checked(int member) {
        return Ranges.within("member", member, 0, size - 1);
    }
}
