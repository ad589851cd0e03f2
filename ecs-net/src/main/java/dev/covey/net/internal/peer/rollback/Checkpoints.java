package dev.covey.net.internal.peer.rollback;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.turn.Roster;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Confirmed states that peers have in common, from which a patch can bring one of them up to date. */
public final class Checkpoints {
    public static final int MAX_KEPT = 250;

    private final PeerSettings settings;

    // The first is the app's own start, which is never dropped.
    private final List<Checkpoint> kept = new ArrayList<>();

    public Checkpoints(PeerSettings settings) {
        this.settings = settings;
    }

    /** Takes the app's present state for the match's start, unless there is one already. */
    public void startFrom(App app) {
        if (kept.isEmpty()) {
            // A game that cannot be saved is refused now, and not when the first newcomer asks for its state.
            Saves.write(app, ByteStreams.discarding());
            long digest = app.digest();
            Snapshot start = app.pluginAccess().snapshotWithoutInbox();
            kept.add(new Checkpoint(start, digest, digest, Roster.ofFounders(app.tickCount(), settings)));
        }
    }

    public void add(Checkpoint checkpoint) {
        if (kept.size() > settings.checkpointsKept()) {
            kept.remove(1);
        }
        kept.add(checkpoint);
    }

    public boolean isEmpty() {
        return kept.isEmpty();
    }

    public Checkpoint newest() {
        return kept.get(kept.size() - 1);
    }

    /** Returns their digests, newest first. A digest covers the tick, so it names a state. */
    public List<Long> digests() {
        List<Long> digests = kept.stream().map(Checkpoint::digest).collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(digests);
        return digests;
    }

    /** Returns the state of the first of these digests that is here. */
    public Optional<Checkpoint> find(List<Long> digests) {
        return digests.stream()
                .flatMap(digest -> kept.stream().filter(each -> each.digest() == digest))
                .findFirst();
    }
}
