package dev.covey.bench.net;

import dev.covey.examples.netsim.Horde;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of the horde's server. The bytes that it sends are printed after each trial. */
@State(Scope.Thread)
public class Serving {
    @Param({"covey", "kryo"})
    String with;

    private Match match;

    @Setup
    public void start() {
        match = new Match(with, Horde.SIDE, Horde.PLAYERS, Horde.ENEMIES);
    }

    @Setup(Level.Invocation)
    public void runClients() {
        match.runClients();
    }

    @Benchmark
    public void horde() {
        match.serve();
    }

    @TearDown
    public void printBytes() {
        match.runClients();
        System.out.printf(
                Locale.ROOT, "%n%s sends %.1f bytes per client and tick%n", with, match.bytesPerClientTick(300));
    }
}
