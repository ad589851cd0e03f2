package dev.covey.bench.net;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of one of the horde's clients, as the mean of a recorded match. */
@State(Scope.Thread)
public class Applying {
    private static final int TICKS = 3000;

    @Param({"covey", "kryo", "kryoByHand"})
    String with;

    private Viewer viewer;

    @Setup
    public void start() {
        viewer = new Viewer(with, TICKS);
    }

    @Setup(Level.Invocation)
    public void restart() {
        viewer.restart();
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void horde() {
        for (int i = 0; i < TICKS; i++) {
            viewer.tick();
        }
    }
}
