package dev.covey.cluster.internal.node;

import dev.covey.cluster.internal.member.OtherMembers;
import dev.covey.cluster.internal.node.DigestVote.Defeat;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.world.WorldStatus;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.save.Difference;
import dev.covey.ecs.save.SaveContents;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds the fields in which an outvoted node differs. Only the latest checks keep their states, so a node that is behind has to
 * wait for a later one.
 */
final class Divergence {
    private static final long PATIENCE_NANOS = Duration.ofSeconds(15).toNanos();
    private static final int NAMED_FIELDS = 3;

    private final Defeat first;
    private final OtherMembers others;
    private final long since = System.nanoTime();

    Divergence(Defeat first, OtherMembers others) {
        this.first = first;
        this.others = others;
    }

    /** Returns the error to stop with, once there is no more to learn. */
    Optional<CoveyException> explain(List<Defeat> defeats, List<WorldStatus> worlds) {
        return ownFailure(worlds)
                .or(() -> defeats.stream()
                        .filter(defeat -> defeat.world().equals(first.world()))
                        .flatMap(defeat -> fields(defeat).stream())
                        .findFirst())
                .or(() -> System.nanoTime() - since > PATIENCE_NANOS
                        ? Optional.of("They sent no state to compare.")
                        : Optional.empty())
                .map(finding -> new CoveyException("This node's world " + first.world() + " differs from that of "
                        + first.majority() + ". " + finding
                        + " The game is not deterministic, or this machine is faulty. Started again, the node takes"
                        + " the others' state."));
    }

    private Optional<String> ownFailure(List<WorldStatus> worlds) {
        return worlds.stream()
                .filter(world -> world.name().equals(first.world()))
                .flatMap(world -> world.failure().stream())
                .findAny()
                .map(reason -> "Here it has stopped: " + reason);
    }

    private Optional<String> fields(Defeat defeat) {
        Snapshot own = defeat.check().states().get(defeat.world());
        if (own == null) {
            return Optional.empty();
        }
        for (Member member : defeat.majority()) {
            Optional<SaveContents> theirs = others.state(member, defeat.check().position(), defeat.world());
            if (theirs.isPresent()) {
                return Optional.of(describe(own, SaveContents.of(own).differences(theirs.get(), NAMED_FIELDS)));
            }
        }
        return Optional.empty();
    }

    private static String describe(Snapshot own, List<Difference> differences) {
        return "After tick " + own.tick() + ", "
                + (differences.isEmpty()
                        ? "the entities are the same, and the players are not."
                        : differences.stream()
                                .map(Difference::toString)
                                .collect(Collectors.joining("; ", "here against there: ", ".")));
    }
}
