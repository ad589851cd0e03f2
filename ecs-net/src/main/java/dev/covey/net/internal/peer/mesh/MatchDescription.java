package dev.covey.net.internal.peer.mesh;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.internal.peer.turn.TurnCodec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What two peers must agree on to run the same game. Only input travels between them, so a difference that the handshake lets
 * through shows much later, as a desync.
 */
public final class MatchDescription {
    /** How a refusal starts that trying again would not change. */
    static final String DIFFER = "The games differ: ";

    private static final String OPTIONS = "the options";
    private static final int MAX_CONTENT_FACTS = 1024;

    private final GameDescription game = new GameDescription();
    private final long startDigest;

    public MatchDescription(App app, PeerSettings settings, TurnCodec turns) {
        startDigest = app.digest();
        game.add(
                OPTIONS,
                List.of(
                        "gameVersion=" + settings.gameVersion(),
                        "players=" + settings.players(),
                        "founders=" + settings.founders(),
                        "inputDelay=" + settings.inputDelay(),
                        "predictionWindow=" + settings.predictionWindow(),
                        "ticks of " + app.world().resource(FixedTime.class).deltaNanos() + " ns"));
        // A turn lists its inputs with no names, so their order counts too.
        game.add(
                OPTIONS,
                turns.types().stream().map(input -> "the input " + input).toList());
        turns.types().forEach(input -> game.addType(input, "an input"));
        GameDescription whole = app.pluginAccess().describe();
        // The other types are many, and only their names are needed to say which one differs.
        game.add(GameDescription.SCHEDULES, whole.facts(GameDescription.SCHEDULES))
                .add(GameDescription.CONTENT, shortened(whole.facts(GameDescription.CONTENT)))
                .addHashesOf(whole);
    }

    // A handshake is one message, so a very long list goes in runs, each known by its first fact.
    private static List<String> shortened(List<String> facts) {
        if (facts.size() <= MAX_CONTENT_FACTS) {
            return facts;
        }
        int length = facts.size() / MAX_CONTENT_FACTS + 1;
        List<String> runs = new ArrayList<>();
        for (int from = 0; from < facts.size(); from += length) {
            ByteWriter run = new ByteWriter();
            facts.subList(from, Math.min(facts.size(), from + length)).forEach(run::writeString);
            runs.add(facts.get(from) + " and the next " + (length - 1) + " (" + Long.toHexString(run.digest()) + ")");
        }
        return runs;
    }

    public void write(ByteWriter out) {
        out.writeLong(startDigest);
        game.write(out);
    }

    /** Reads a caller's description, and returns why they cannot play together, or null if they can. */
    @Nullable
    String objection(ByteReader in, int caller, int me, boolean sameStart) {
        long theirStart = in.readLong();
        GameDescription theirs = GameDescription.read(in);
        GameDescription.Mismatch mismatch =
                game.sharedWith(theirs).compare(theirs).orElse(null);
        if (mismatch != null) {
            return DIFFER + "in " + mismatch.part() + ", " + PlayerNumbers.nameOf(caller) + " has " + mismatch.theirs()
                    + " where player " + me + " has " + mismatch.ours()
                    + ". Run the same version with the same options.";
        }
        return sameStart && theirStart != startDigest
                ? DIFFER + "players " + caller + " and " + me
                        + " start from different states. Give both the same seed and setup."
                : null;
    }
}
