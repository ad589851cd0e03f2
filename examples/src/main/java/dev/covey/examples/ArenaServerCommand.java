package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Metronome;
import dev.covey.netty.SocketServer;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "server",
        description = "Serves match after match. Bots hold the slots that no player has.",
        sortOptions = false)
final class ArenaServerCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The port, or 0 for any free one. Default: ${DEFAULT-VALUE}.")
    int port = 7777;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Default: ${DEFAULT-VALUE}, for this machine alone.")
    String address = "127.0.0.1";

    @Mixin
    TransportOption transport;

    @Option(
            names = "--certificate",
            paramLabel = "PEM",
            description =
                    "A certificate with its key, made here if the file is missing. Default: a new one for this run.")
    @Nullable
    Path certificate;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            description = "A web site whose pages may join over WebSocket. It can be repeated. Default: none.")
    String[] origins = {};

    @Mixin
    PassOptions pass;

    @Option(names = "--slots", paramLabel = "N", description = "Fighters on the pitch. Default: ${DEFAULT-VALUE}.")
    int slots = 10;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "Players to wait for. Later ones are invited at a kickoff. Default: ${DEFAULT-VALUE}.")
    int players = 1;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(names = "--seconds", paramLabel = "T", description = "Stop after this long. Default: at Ctrl-C.")
    int seconds = ArenaCommand.MAX_SECONDS;

    @Option(names = "--record", paramLabel = "F", description = "Record a replay here.")
    @Nullable
    Path record;

    @Option(
            names = "--save",
            paramLabel = "F",
            description = "Go on from this save if it exists, and write it when stopping.")
    @Nullable
    Path save;

    @Mixin
    ThreadsOption threads;

    @Mixin
    InspectOption inspect;

    @Override
    public void run() {
        Flags.requireRange(spec, "--port", port, 0, Flags.MAX_PORT);
        Flags.requireRange(spec, "--slots", slots, Pitch.MIN_SLOTS, Pitch.MAX_SLOTS);
        Flags.requireRange(spec, "--players", players, 0, slots);
        Flags.requireRange(spec, "--seconds", seconds, 1, ArenaCommand.MAX_SECONDS);
        Flags.requireOwnFile(spec, record, save);
        long ticks = (long) seconds * Arena.TICK_RATE;
        PrintWriter out = spec.commandLine().getOut();
        App arena = Arena.create(seed, slots, Settings.byInvitation(players)).threads(threads.count());
        try (Metronome clock = new Metronome();
                SocketServer socket = transport.listen(address, port, certificate, origins);
                Host host = new Host(arena, socket, pass.pass(), out::println)) {
            inspect.applyTo(arena);
            if (save != null && Files.exists(save)) {
                Saves.load(arena, save);
                int saved = arena.world().resource(Pitch.class).slots();
                if (saved != slots) {
                    throw new ParameterException(
                            spec.commandLine(), save + " is a match with other slots. Pass --slots " + saved + ".");
                }
            }
            Recorder recorder = ArenaCommand.record(host, record);
            try (recorder) {
                announce(socket, out);
                while (clock.beats() < ticks && clock.await()) {
                    host.tick();
                }
            }
            if (save != null) {
                Saves.write(arena, save);
            }
            out.println("tick=" + arena.tickCount());
            out.println("score=" + host.board().red() + ":" + host.board().blue());
            out.println("backfilled=" + host.backfilled());
            out.println(Report.digest(arena.digest()));
        }
    }

    private void announce(SocketServer socket, PrintWriter out) {
        String where = (address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address) + ":"
                + socket.port();
        out.println("address=" + where);
        socket.fingerprint().ifPresent(fingerprint -> out.println("fingerprint=" + fingerprint));
        out.println("Join with: arena play --connect " + where + " --transport " + transport.name()
                + socket.fingerprint()
                        .map(fingerprint -> " --fingerprint " + fingerprint)
                        .orElse(""));
    }
}
