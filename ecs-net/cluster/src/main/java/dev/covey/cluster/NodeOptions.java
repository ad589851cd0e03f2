package dev.covey.cluster;

import dev.covey.cluster.internal.setup.CodeFingerprint;
import dev.covey.cluster.internal.setup.Membership;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.setup.Secret;
import dev.covey.ecs.App;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.error.Text;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a {@link ClusterNode} runs. With a folder and a world, it is a node that is alone and listens on loopback. */
public final class NodeOptions {
    static final String FOLDER = "COVEY_FOLDER";
    static final String MEMBERS = "COVEY_MEMBERS";
    static final String MEMBER = "COVEY_MEMBER";
    static final String SECRET = "COVEY_SECRET";
    static final String MONITOR_HOST = "COVEY_MONITOR_HOST";
    static final String MONITOR_PORT = "COVEY_MONITOR_PORT";
    static final String LOOPBACK = "127.0.0.1";

    private static final int MAX_WORLDS = 4096;
    private static final int MAX_PORT = 65_535;
    // A world's name is also part of a file's and of a metric's.
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.+-]{0,63}");

    private final SortedMap<String, Supplier<App>> worlds = new TreeMap<>();
    private Path folder;
    private Membership members = Membership.ALONE;
    private @Nullable Secret secret;
    private @Nullable String build;
    private String monitorHost = LOOPBACK;
    private int monitorPort;
    private Duration leaderTimeout = Duration.ofSeconds(1);
    private Duration snapshotInterval = Duration.ofMinutes(5);
    private boolean syncsToDisk = true;
    private Consumer<String> listener =
            event -> System.getLogger(ClusterNode.class.getName()).log(System.Logger.Level.INFO, event);

    /** Creates the options of a node that keeps its log and snapshots in this folder, which is made if it is missing. */
    public NodeOptions(Path folder) {
        this.folder = Objects.requireNonNull(folder, "folder");
    }

    /**
     * Creates options from those of these variables that are set: {@code COVEY_FOLDER}, which is {@code covey-node} otherwise;
     * {@code COVEY_MEMBERS}, with commas between them, and {@code COVEY_MEMBER}; {@code COVEY_SECRET};
     * {@code COVEY_MONITOR_HOST} and {@code COVEY_MONITOR_PORT}.
     */
    public static NodeOptions fromEnvironment() {
        return from(System.getenv());
    }

    static NodeOptions from(Map<String, String> variables) {
        NodeOptions options = new NodeOptions(Path.of(variables.getOrDefault(FOLDER, "covey-node")));
        String members = variables.get(MEMBERS);
        if (members != null) {
            options.members(List.of(members.split(",", -1)), number(MEMBER, variables.getOrDefault(MEMBER, "")));
        }
        String secret = variables.get(SECRET);
        if (secret != null) {
            options.secret(secret);
        }
        return options.monitorHost(variables.getOrDefault(MONITOR_HOST, LOOPBACK))
                .monitorPort(number(MONITOR_PORT, variables.getOrDefault(MONITOR_PORT, "0")));
    }

    /** Sets another folder. */
    public NodeOptions folder(Path folder) {
        this.folder = Objects.requireNonNull(folder, "folder");
        return this;
    }

    /**
     * Adds a world, up to 4,096. Every member must have the same ones.
     *
     * @param game makes the app, with its {@code ServerPlugin} and a transport that it opens. It is called again, after the last
     *     app was closed, if the node has to start over.
     */
    public NodeOptions world(String name, Supplier<App> game) {
        Ranges.within("worlds", worlds.size() + 1, 1, MAX_WORLDS);
        if (worlds.putIfAbsent(checked("world", name), Objects.requireNonNull(game, "game")) != null) {
            throw new ConfigurationException("There are two worlds named " + name + ". Give each its own name.");
        }
        return this;
    }

    /**
     * Makes this node one of a cluster, which also needs a {@link #secret}.
     *
     * @param addresses 1, 3, 5, 7 or 9 of the form {@code host:port}, in the same order on every member. Each listens on that TCP
     *     port, and on five UDP ports from that number on. They need a private network, as nothing between them is encrypted.
     * @param member which of them this node is, from 0
     */
    public NodeOptions members(List<String> addresses, int member) {
        members = Membership.parse(addresses, member);
        return this;
    }

    /** Returns which member this node is, from 0. */
    public int member() {
        return members.self().id();
    }

    /** Sets the 16 to 256 characters that the members and their operator share. A node that is alone has random ones unless set. */
    public NodeOptions secret(String secret) {
        this.secret = new Secret(secret);
        return this;
    }

    /**
     * Names the game's code, for a node to refuse another. Unless set, it is a fingerprint of the classes in the jar or folder that
     * the worlds' suppliers come from. Set it if systems are in other jars too, and change it whenever they change.
     */
    public NodeOptions build(String name) {
        build = checked("build", name);
        return this;
    }

    /** Sets where health and metrics are served. It is 127.0.0.1. */
    public NodeOptions monitorHost(String host) {
        monitorHost = Objects.requireNonNull(host, "host");
        return this;
    }

    /** Sets the TCP port of health and metrics. It is 0, for any free one. */
    public NodeOptions monitorPort(int port) {
        monitorPort = Ranges.within("monitorPort", port, 0, MAX_PORT);
        return this;
    }

    /** Sets how long a leader may be silent before the others elect the next, from 200 ms to a minute. It is 1 second. */
    public NodeOptions leaderTimeout(Duration timeout) {
        leaderTimeout = Ranges.within("leaderTimeout", timeout, Duration.ofMillis(200), Duration.ofMinutes(1));
        return this;
    }

    /** Sets the time between snapshots, from 100 ms to a day. It is 5 minutes. A node keeps the log of up to two such intervals. */
    public NodeOptions snapshotInterval(Duration interval) {
        snapshotInterval = Ranges.within("snapshotInterval", interval, Duration.ofMillis(100), Duration.ofDays(1));
        return this;
    }

    /**
     * Sets whether a member acknowledges a tick only once its disk has it. It does. Otherwise a killed process still loses
     * nothing, but a power cut can lose ticks that players saw.
     */
    public NodeOptions syncToDisk(boolean syncs) {
        syncsToDisk = syncs;
        return this;
    }

    /** Sets who gets a line for each election, copy, stopped world and the like, on any thread. It is the system's logger. */
    public NodeOptions onEvent(Consumer<String> listener) {
        this.listener = Objects.requireNonNull(listener, "listener");
        return this;
    }

    NodeSettings settings() {
        if (worlds.isEmpty()) {
            throw new ConfigurationException("This node has no world. Add one with NodeOptions.world.");
        }
        if (secret == null && !members.isAlone()) {
            throw new ConfigurationException("The members of a cluster need a secret. Give each the same one, in "
                    + SECRET + " or with NodeOptions.secret. To make one: openssl rand -hex 16");
        }
        return new NodeSettings(
                folder,
                members,
                secret == null ? Secret.random() : secret,
                new TreeMap<>(worlds),
                build == null ? CodeFingerprint.of(worlds.values()) : build,
                new InetSocketAddress(monitorHost, monitorPort),
                leaderTimeout,
                snapshotInterval,
                syncsToDisk,
                listener);
    }

    private static String checked(String what, String name) {
        if (!NAME.matcher(name).matches()) {
            throw new ConfigurationException(
                    "The name of a " + what + " has 1 to 64 letters, digits and _.+- and starts"
                            + " with a letter or digit, unlike " + Text.quote(name) + ".");
        }
        return name;
    }

    private static int number(String variable, String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new ConfigurationException(variable + " must be a number, not " + Text.quote(text) + ".");
        }
    }
}
