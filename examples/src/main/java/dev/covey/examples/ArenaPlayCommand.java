package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Cable;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.LocalMatch;
import dev.covey.examples.arena.online.Pass;
import dev.covey.examples.arena.view.ArenaWindow;
import dev.covey.examples.window.WindowOptions;
import dev.covey.net.ImpairedTransport;
import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.ClientOptions;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "play",
        description = "Opens a window on a server's match, or with no address on a local one with bots.",
        sortOptions = false)
final class ArenaPlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    ConnectOptions connect;

    @Option(names = "--seed", paramLabel = "S", description = "The local match's seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(
            names = "--slots",
            paramLabel = "N",
            description = "Fighters in the local match. Default: ${DEFAULT-VALUE}.")
    int slots = 10;

    @Option(names = "--late", description = "Let the local match start without you, and be invited to it.")
    boolean late;

    @Mixin
    WindowOptions window;

    @Mixin
    InspectOption inspect;

    @Override
    public Integer call() {
        Flags.requireRange(spec, "--slots", slots, Pitch.MIN_SLOTS, Pitch.MAX_SLOTS);
        inspect.validate(); // Before a window opens.
        Supplier<List<ClientTransport>> dialer = connect.address == null
                ? () -> List.of(new LocalMatch(localArena()))
                : connect.dialer(new ClientOptions());
        return window.open("Arena", canvas -> {
            List<ClientTransport> servers = dialer.get();
            List<Cable> cables = Cable.bundle(servers.stream()
                    .map(server -> new ImpairedTransport(server, seed, Arena.TICK_RATE))
                    .toList());
            Guest guest = new Guest(cables, connect.address == null ? Pass.OPEN : connect.pass.pass(), "");
            inspect.applyTo(guest.app());
            Runnable restart =
                    servers.get(0) instanceof LocalMatch match ? () -> match.restart(this::localArena) : null;
            return new ArenaWindow(guest, cables.get(0), restart, canvas);
        });
    }

    private App localArena() {
        return inspect.applyTo(Arena.create(seed, slots, Settings.byInvitation(late ? 0 : 1)));
    }
}
