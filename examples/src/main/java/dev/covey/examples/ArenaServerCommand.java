package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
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
        description = {
            "Serves match after match. Bots hold the slots that no player has.",
            "With --port 0 it takes any free port."
        },
        sortOptions = false)
final class ArenaServerCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    ListenOptions listen;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            description = "A web site whose pages may join over WebSocket. It can be repeated. Default: none.")
    String[] origins = {};

    @Mixin
    PassOptions pass;

    @Mixin
    MatchOptions match;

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
        Flags.requireRange(spec, "--port", listen.port, 0, Flags.MAX_PORT);
        match.validate();
        Flags.requireRange(spec, "--seconds", seconds, 1, ArenaCommand.MAX_SECONDS);
        Flags.requireOwnFile(spec, record, save);
        long ticks = (long) seconds * Arena.TICK_RATE;
        PrintWriter out = spec.commandLine().getOut();
        App arena = match.create().threads(threads.count());
        try (Metronome clock = new Metronome();
                SocketServer socket = listen.open(origins);
                Host host = new Host(arena, socket, pass.pass(), out::println)) {
            inspect.applyTo(arena);
            if (save != null && Files.exists(save)) {
                Saves.load(arena, save);
                int saved = arena.world().resource(Pitch.class).slots();
                if (saved != match.slots) {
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
        String address = listen.address;
        String where = (address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address) + ":"
                + socket.port();
        out.println("address=" + where);
        socket.fingerprint().ifPresent(fingerprint -> out.println("fingerprint=" + fingerprint));
        out.println("Join with: arena play --connect " + where + " --transport " + listen.transport.name()
                + socket.fingerprint()
                        .map(fingerprint -> " --fingerprint " + fingerprint)
                        .orElse(""));
    }
}
