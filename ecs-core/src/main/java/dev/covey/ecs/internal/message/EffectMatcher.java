package dev.covey.ecs.internal.message;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Pairs what a new run made with what the undone run had made. Each effect is in at most one pair. The nearest tick wins, and within
 * a tick an equal value wins over one that is only alike.
 */
final class EffectMatcher {
    // Alike values sort near each other, so a bounded search keeps a tick with thousands of effects from being
    // quadratic.
    private static final int MAX_NEIGHBORS = 32;

    private final EffectKind kind;
    private final Map<Long, NavigableMap<Object, Deque<Effect>>> unpairedByTick = new HashMap<>();

    EffectMatcher(EffectKind kind, List<Effect> undone) {
        this.kind = kind;
        for (Effect effect : undone) {
            unpairedByTick
                    .computeIfAbsent(effect.origin.tick(), tick -> new TreeMap<>(kind::compare))
                    .computeIfAbsent(effect.value, value -> new ArrayDeque<>(1))
                    .add(effect);
        }
    }

    /** Returns the undone effect that each new one repeats, for those that repeat any. */
    Map<Effect, Effect> pair(List<Effect> made) {
        Map<Effect, Effect> pairs = new HashMap<>();
        for (int distance = 0; distance <= Effects.MAX_SHIFT_TICKS && pairs.size() < made.size(); distance++) {
            for (int shift : distance == 0 ? List.of(0) : List.of(-distance, distance)) {
                pairAll(made, shift, true, pairs);
                pairAll(made, shift, false, pairs);
            }
        }
        return pairs;
    }

    private void pairAll(List<Effect> made, int shift, boolean onlyEqual, Map<Effect, Effect> pairs) {
        for (Effect effect : made) {
            NavigableMap<Object, Deque<Effect>> unpaired = unpairedByTick.get(effect.origin.tick() + shift);
            if (unpaired == null || pairs.containsKey(effect)) {
                continue;
            }
            Object key = onlyEqual ? effect.value : findAlike(unpaired, effect.value);
            Deque<Effect> equals = key == null ? null : unpaired.get(key);
            if (equals != null) {
                pairs.put(effect, equals.remove());
                if (equals.isEmpty()) {
                    unpaired.remove(key);
                }
            }
        }
    }

    private @Nullable Object findAlike(NavigableMap<Object, Deque<Effect>> unpaired, Object value) {
        Iterator<Object> below =
                unpaired.headMap(value, false).descendingKeySet().iterator();
        Iterator<Object> above = unpaired.tailMap(value, true).keySet().iterator();
        for (int i = 0; i < 2 * MAX_NEIGHBORS; i++) {
            Iterator<Object> side = i % 2 == 0 ? below : above;
            Object candidate = side.hasNext() ? side.next() : null;
            if (candidate != null && kind.areAlike(candidate, value)) {
                return candidate;
            }
        }
        return null;
    }
}
