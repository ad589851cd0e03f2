package dev.covey.definitions.internal.document;

import dev.covey.definitions.internal.value.PairValues;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.save.SceneParts;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the pairs of one definition that cannot exist together. A world would let the later one replace the earlier in silence. */
final class PairRules {
    private final Set<List<Object>> taken = new HashSet<>();

    /** Returns what is wrong with a pair, given those before it. */
    Optional<String> objection(DataType<?> type, int source, Object link) {
        int target = SceneParts.placeOf(PairValues.targetOf(type, link));
        boolean symmetric = type.is(Trait.SYMMETRIC);
        if (source == target) {
            return Optional.of("An entity cannot be linked to itself. Name another.");
        } else if (symmetric && !taken.add(List.of(type, Math.min(source, target), Math.max(source, target)))) {
            return Optional.of(type + " is symmetric, and the other end lists this pair too. Keep one of the two.");
        } else if (type.is(Trait.ONE_TO_ONE)
                && !(taken.add(List.of(type, "source", source))
                        && taken.add(List.of(type, symmetric ? "source" : "target", target)))) {
            return Optional.of(type + " is one-to-one, and an end of this pair is in another. Keep one of the two.");
        }
        return Optional.empty();
    }
}
