package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.DataType;
import dev.covey.net.internal.base.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What two peers must agree on to run the same game, a line each, so that a refusal can name the one that differs. */
final class Terms {
    /** How a refusal starts that trying again would not change. */
    static final String DIFFER = "The games differ: ";

    private final List<String> lines = new ArrayList<>();
    private final long startDigest;

    Terms(App app, PeerOptions options, Frames frames) {
        startDigest = app.digest();
        lines.add("gameVersion=" + options.gameVersion);
        lines.add("players=" + options.players);
        lines.add("founders=" + options.founders);
        lines.add("inputDelay=" + options.inputDelay);
        lines.add("predictionWindow=" + options.predictionWindow);
        lines.add("ticks of " + app.world().resource(FixedTime.class).deltaNanos() + " ns");
        for (DataType<?> input : frames.types()) {
            input.columns()
                    .forEach(field -> lines.add("the input " + input + "." + field.name() + " of " + field.type()));
        }
        Diagnostics diagnostics = app.diagnostics();
        diagnostics.schedules().stream()
                .filter(Schedule::isSimulation)
                .sorted(Comparator.comparing(Schedule::name))
                .forEach(schedule -> diagnostics
                        .report(schedule)
                        .systems()
                        .forEach(system ->
                                lines.add(system.name() + " in stage " + system.stage() + " of " + schedule)));
    }

    void write(ByteWriter out) {
        out.writeLong(startDigest);
        out.writeUnsigned(lines.size());
        lines.forEach(out::writeString);
    }

    /** Reads a caller's terms, and returns why they cannot play together, or null if they can. */
    @Nullable
    String objection(ByteReader in, int caller, int me, boolean sameStart) {
        long theirStart = in.readLong();
        int count = in.readCount("terms");
        for (int i = 0; i < Math.max(count, lines.size()); i++) {
            String theirs = i < count ? in.readString() : "nothing more";
            String mine = i < lines.size() ? lines.get(i) : "nothing more";
            if (!theirs.equals(mine)) {
                return DIFFER + Players.nameOf(caller) + " has " + Text.printable(theirs) + " where player " + me
                        + " has " + mine + ". Run the same version with the same options.";
            }
        }
        return sameStart && theirStart != startDigest
                ? DIFFER + "players " + caller + " and " + me
                        + " start from different states. Give both the same seed and setup."
                : null;
    }
}
