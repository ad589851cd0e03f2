package dev.covey.examples;

import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.examples.netsim.NetSim;
import dev.covey.examples.netsim.Scene;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "netsim",
        description = "Replicates a scene over a simulated network, and checks every mirror.",
        sortOptions = false)
final class NetsimCommand implements Callable<Integer> {
    private static final int MAX_CLIENTS = 512;
    private static final double MAX_LOSS = 0.9;

    @Spec
    CommandSpec spec;

    @Option(names = "--scene", paramLabel = "bodies|horde", description = "The scene. Default: bodies.")
    Scene scene = Scene.BODIES;

    @Option(names = "--clients", paramLabel = "N", description = "Clients. Default: 1 for bodies, 128 for horde.")
    @Nullable
    Integer clients;

    @Option(names = "--loss", paramLabel = "P", description = "The share of datagrams lost each way. Default: 0.")
    double loss;

    @Option(
            names = "--ticks",
            paramLabel = "T",
            description = "Ticks until the world stops. Default: ${DEFAULT-VALUE}.")
    int ticks = 900;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(names = "--reuse", paramLabel = "lifo|fifo", description = "Which free slot a spawn takes. Default: lifo.")
    ReusePolicy reuse = ReusePolicy.LIFO;

    @Mixin
    InspectOption inspect;

    @Override
    public Integer call() {
        int count = clients != null ? clients : scene.defaultClients();
        Flags.requireRange(spec, "--clients", count, 1, MAX_CLIENTS);
        Flags.requireRange(spec, "--ticks", ticks, 1, Integer.MAX_VALUE);
        if (!(loss >= 0 && loss <= MAX_LOSS)) {
            throw new ParameterException(
                    spec.commandLine(), "--loss must be from 0 to " + MAX_LOSS + ", but is " + loss + ".");
        }
        try (NetSim simulation = new NetSim(scene, count, loss, seed, reuse)) {
            inspect.applyTo(simulation.server());
            Map<String, Number> figures = simulation.run(ticks);
            PrintWriter out = spec.commandLine().getOut();
            figures.forEach((name, value) -> out.println(
                    name + "=" + (value instanceof Double real ? String.format(Locale.ROOT, "%.2f", real) : value)));
            return Long.valueOf(0).equals(figures.get("mismatches")) ? 0 : 1;
        }
    }
}
