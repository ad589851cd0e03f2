package dev.covey.ecs.internal.replay;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.reflect.GameDescription;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** The part of a game's description that a replay stores: the simulation's systems in order, with their barriers, and its content. */
public final class ScheduleFingerprint {
    private static final String CONTENT_MARK = "content: ";

    private ScheduleFingerprint() {}

    public static List<String> of(AppAccess app) {
        GameDescription game = app.describe();
        return Stream.concat(
                        game.facts(GameDescription.SCHEDULES).stream(),
                        game.facts(GameDescription.CONTENT).stream().map(fact -> CONTENT_MARK + fact))
                .toList();
    }

    public static boolean isContent(String line) {
        return line.startsWith(CONTENT_MARK);
    }

    /** Refuses a replay that began with other content, unless one of its steps brings in this game's. */
    public static void requireSameContent(
            List<String> recorded, AppAccess app, ReplayFile file, SeekIndex index, InputDecoder decoder)
            throws IOException {
        List<String> facts = recorded.stream()
                .filter(ScheduleFingerprint::isContent)
                .map(line -> line.substring(CONTENT_MARK.length()))
                .toList();
        GameDescription.Mismatch mismatch = new GameDescription()
                .add(GameDescription.CONTENT, facts)
                .compare(app.describe())
                .orElse(null);
        if (mismatch == null) {
            return;
        }
        try (ReplayFile.Steps steps = file.steps(index.start().position(), index.end())) {
            while (steps.hasNext()) {
                EntryReader.RecordedStep step = steps.next();
                if (step.kind() != EntryKind.RESTORE
                        && decoder.decode(step).messages().stream().anyMatch(app::contentArrivesWith)) {
                    return;
                }
            }
        }
        throw new FormatException("it was recorded with other content: it has " + mismatch.ours()
                + " where this game has " + mismatch.theirs() + ". Play it with the files that recorded it");
    }

    public static void requireSame(List<String> recorded, AppAccess app) {
        new GameDescription()
                .add(
                        GameDescription.SCHEDULES,
                        recorded.stream().filter(line -> !isContent(line)).toList())
                .compare(app.describe())
                .ifPresent(mismatch -> {
                    throw new FormatException(
                            "it was recorded with other schedules: it has " + mismatch.ours() + " where this game has "
                                    + mismatch.theirs() + ". Play it with the version that recorded it");
                });
    }
}
