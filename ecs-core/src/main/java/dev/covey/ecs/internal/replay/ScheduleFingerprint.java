package dev.covey.ecs.internal.replay;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.reflect.GameDescription;
import java.util.List;

/** The part of a game's description that a replay stores: the simulation's systems in order, with their barriers. */
public final class ScheduleFingerprint {
    private ScheduleFingerprint() {}

    public static List<String> of(AppAccess app) {
        return app.describe().facts(GameDescription.SCHEDULES);
    }

    public static void requireSame(List<String> recorded, AppAccess app) {
        new GameDescription()
                .add(GameDescription.SCHEDULES, recorded)
                .compare(app.describe())
                .ifPresent(mismatch -> {
                    throw new FormatException(
                            "it was recorded with other schedules: it has " + mismatch.ours() + " where this game has "
                                    + mismatch.theirs() + ". Play it with the version that recorded it");
                });
    }
}
