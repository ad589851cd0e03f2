package dev.covey.bench.net;

import dev.covey.examples.netsim.Horde;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of the horde's server, plain and as a leader whose log commits at once. So it shows all of the log's cost but the log's own. */
@State(Scope.Thread)
public class LoggedServing {
    @Param({"covey", "logged"})
    String with;

    private Match match;

    @Setup
    public void start() {
        match = new Match(with, Horde.SIDE, Horde.PLAYERS, Horde.ENEMIES, 1);
    }

    @Setup(Level.Invocation)
    public void runClients() {
        match.runClients();
    }

    @Benchmark
    public void horde() {
        match.serve();
    }
}
