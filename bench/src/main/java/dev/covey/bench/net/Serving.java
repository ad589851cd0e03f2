package dev.covey.bench.net;

import dev.covey.examples.netsim.Horde;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of the horde's server. The bytes are printed first, and are of the same ticks for both contenders. */
@State(Scope.Thread)
public class Serving {
    private static final int COUNTED_TICKS = 3000;

    @Param({"covey", "kryo"})
    String with;

    private Match match;

    @Setup
    public void start() {
        match = new Match(with, Horde.SIDE, Horde.PLAYERS, Horde.ENEMIES, 1);
        System.out.printf(
                Locale.ROOT,
                "%s sends %.1f bytes per client and tick%n",
                with,
                match.bytesPerClientTick(COUNTED_TICKS));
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
