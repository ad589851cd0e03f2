package dev.covey.cluster.internal.service;

import java.time.Duration;

/** What the node's other threads ask of its service. */
public final class Orders {
    // A request that no leader could take up must not stop the cluster by surprise, much later.
    private static final long STOP_NANOS = Duration.ofSeconds(30).toNanos();

    private volatile boolean buildHasMajority;
    private volatile boolean mayServe = true;
    private volatile long stopUntil = System.nanoTime();

    /** Lets this node put its build in force, if it leads. Otherwise one odd member could lock out all the others. */
    public void allowBuild() {
        buildHasMajority = true;
    }

    public void stopServing() {
        mayServe = false;
    }

    /** Has every member take a snapshot at the same place and stop there, if this node leads. */
    public void stopCluster() {
        stopUntil = System.nanoTime() + STOP_NANOS;
    }

    boolean buildHasMajority() {
        return buildHasMajority;
    }

    boolean mayServe() {
        return mayServe;
    }

    public boolean stopsCluster(long now) {
        return stopUntil - now > 0;
    }
}
