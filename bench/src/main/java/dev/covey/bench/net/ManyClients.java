package dev.covey.bench.net;

import dev.covey.examples.netsim.Horde;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of a server whose clients each see 44 walking entities: each other, and as many enemies. */
@State(Scope.Thread)
public class ManyClients {
    private static final int IN_VIEW = 44;

    // On average the view reaches half way through the margin.
    private static final double VIEW_AREA = Math.PI * Math.pow(Horde.SIGHT + Horde.MARGIN / 2, 2);

    @Param({"256", "1024", "4096"})
    int clients;

    private Match match;

    @Setup
    public void start() {
        match = new Match("covey", (float) Math.sqrt(2 * clients * VIEW_AREA / IN_VIEW), clients, clients, 1);
    }

    @Setup(Level.Invocation)
    public void runClients() {
        match.runClients();
    }

    @Benchmark
    public void tick() {
        match.serve();
    }
}
