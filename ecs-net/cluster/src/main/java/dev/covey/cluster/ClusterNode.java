package dev.covey.cluster;

import dev.covey.cluster.internal.node.RunningNode;
import dev.covey.ecs.error.CoveyException;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletionException;

/**
 * One member of a cluster that runs server worlds. Each tick's input goes through a replicated log, and every member runs the
 * tick, so the worlds go on for as long as a majority does. The leader serves the players.
 *
 * <p>The JVM needs {@code --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED}.
 *
 * <pre>{@code
 * NodeOptions options = NodeOptions.fromEnvironment();
 * ClusterNode.run(options.world("town", () -> game().addPlugins(new ServerPlugin(listen(port)))));
 * }</pre>
 */
public final class ClusterNode implements AutoCloseable {
    private final RunningNode node;

    private ClusterNode(RunningNode node) {
        this.node = node;
    }

    /**
     * Runs a node until its cluster stops, or the JVM does, as on SIGTERM or Ctrl-C. Then the node {@linkplain #close closes} first.
     *
     * @throws CoveyException if the node cannot start or go on
     */
    public static void run(NodeOptions options) {
        ClusterNode node = start(options);
        Runtime.getRuntime().addShutdownHook(new Thread(node::close, "covey-node-stop"));
        node.await();
    }

    /**
     * Starts a node on threads of its own, and returns before it has joined the others.
     *
     * @throws CoveyException if the JVM lacks the flag, or the folder or a port is in use
     */
    public static ClusterNode start(NodeOptions options) {
        return new ClusterNode(RunningNode.start(options.settings()));
    }

    /** Returns whether this node is in step with a leader, or is one. */
    public boolean isHealthy() {
        return !node.ended().isDone() && node.health().isHealthy();
    }

    /** Returns whether this is the node that players get through to. */
    public boolean isServing() {
        return !node.ended().isDone() && node.health().isServing();
    }

    /** Returns where {@code /health} and {@code /metrics} are served. */
    public InetSocketAddress monitorAddress() {
        return node.monitorAddress();
    }

    /**
     * Asks every member to take a snapshot at the same tick and stop, so that another build can go on from there. The request lapses
     * if the cluster has no leader within 30 seconds.
     */
    public void stopCluster() {
        node.stopCluster();
    }

    /**
     * Waits until this node has stopped.
     *
     * @throws CoveyException if that was for a fault, such as a full disk or a world that differs from the majority's
     */
    public void await() {
        try {
            node.ended().join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof CoveyException fault ? fault : e;
        }
    }

    /** Stops this node and waits for that. A leader hands over at once. A node that is alone takes a last snapshot. */
    @Override
    public void close() {
        node.stop();
        node.ended().exceptionally(reportedByAwait -> null).join();
    }
}
