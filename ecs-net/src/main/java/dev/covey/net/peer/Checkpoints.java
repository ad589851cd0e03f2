package dev.covey.net.peer;

import dev.covey.ecs.App;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Confirmed states that peers have in common, from which a patch can bring one of them up to date. */
final class Checkpoints {
    static final int MAX_KEPT = 250;

    private final PeerOptions options;

    // The first is the app's own start, which is never dropped.
    private final List<Checkpoint> kept = new ArrayList<>();

    Checkpoints(PeerOptions options) {
        this.options = options;
    }

    /** Takes the app's present state for the match's start, unless there is one already. */
    void startFrom(App app) {
        if (kept.isEmpty()) {
            long digest = app.digest();
            kept.add(new Checkpoint(app.snapshot(), digest, digest, Roster.ofFounders(app.tickCount(), options)));
        }
    }

    void add(Checkpoint checkpoint) {
        if (kept.size() > options.checkpointsKept) {
            kept.remove(1);
        }
        kept.add(checkpoint);
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    Checkpoint newest() {
        return kept.get(kept.size() - 1);
    }

    /** Returns their digests, newest first. A digest covers the tick, so it names a state. */
    List<Long> digests() {
        List<Long> digests = kept.stream().map(Checkpoint::digest).collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(digests);
        return digests;
    }

    /** Returns the state of the first of these digests that is here. */
    Optional<Checkpoint> find(List<Long> digests) {
        return digests.stream()
                .flatMap(digest -> kept.stream().filter(each -> each.digest() == digest))
                .findFirst();
    }
}
