package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.replay.Replay;
import dev.covey.examples.dungeon.Autopilot;
import dev.covey.examples.dungeon.Dungeon;
import dev.covey.examples.dungeon.History;
import dev.covey.examples.dungeon.view.DungeonWindow;
import dev.covey.examples.dungeon.view.ReplayWindow;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Game;
import dev.covey.examples.window.WindowOptions;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = DungeonCommand.NAME,
        description = "Opens a window on a roguelike with undo, saves and replays.",
        sortOptions = false)
final class DungeonCommand implements Callable<Integer> {
    static final String NAME = "dungeon";

    private static final int TICKS_PER_AUTOMATIC_TURN = 3;

    @Spec
    CommandSpec spec;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(names = "--save", paramLabel = "F", description = "Where F5 saves and F9 loads. Default: ${DEFAULT-VALUE}.")
    Path save = Path.of("dungeon.covey");

    @Option(names = "--resume", description = "Go on from that save, whatever the seed.")
    boolean resume;

    @Option(names = "--record", paramLabel = "F", description = "Record a replay here.")
    @Nullable
    Path record;

    @Option(names = "--watch", paramLabel = "F", description = "Show this replay.")
    @Nullable
    Path watch;

    @Option(names = "--auto", description = "Let the computer play.")
    boolean auto;

    @Mixin
    WindowOptions window;

    @Mixin
    InspectOption inspect;

    @Override
    public Integer call() {
        if (watch != null && (resume || auto || record != null)) {
            throw new ParameterException(spec.commandLine(), "--watch cannot go with --resume, --auto or --record.");
        }
        Flags.requireOwnFile(spec, record, save);
        inspect.validate(); // Before a window opens.
        if (watch == null) {
            Optional<Snapshot> saved = resume ? Optional.of(History.read(save)) : Optional.empty();
            return window.open("Dungeon", canvas -> play(saved, canvas));
        }
        Replay replay = Replay.read(watch);
        RecordedGames.require(NAME, replay, watch);
        return window.open("Dungeon", canvas -> new ReplayWindow(inspect.applyTo(Dungeon.create(0)), replay, canvas));
    }

    private Game play(Optional<Snapshot> saved, Canvas canvas) {
        App app = inspect.applyTo(Dungeon.create(seed));
        saved.ifPresent(app::restore);
        DungeonWindow game = new DungeonWindow(app, save, canvas);
        if (record != null) {
            game.record(record, RecordedGames.options(NAME));
        }
        if (auto) {
            app.follow(input -> {
                if (app.tickCount() % TICKS_PER_AUTOMATIC_TURN == 0) {
                    app.input(Autopilot.next(app.world()));
                }
            });
        }
        return game;
    }
}
