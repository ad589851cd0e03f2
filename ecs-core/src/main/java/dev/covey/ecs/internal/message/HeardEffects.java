package dev.covey.ecs.internal.message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** The effects that one reader has taken from its queue, and whose fate it may still ask for. Only that reader's thread uses it. */
final class HeardEffects {
    private static final int FIRST_PRUNING = 64;

    private final List<Heard> heard = new ArrayList<>();
    private final List<Effect> awaited = new ArrayList<>();
    private int pruneAt = FIRST_PRUNING;
    private boolean asksForRetractions;

    /** Notes that the reader gets an effect now, and returns its message. */
    Object hear(Effect effect) {
        effect.seen = true;
        if (!effect.isConfirmed()) {
            if (heard.size() >= pruneAt) {
                prune();
            }
            heard.add(new Heard(effect, effect.value));
        }
        return effect.value;
    }

    /** Returns the messages, as they were heard, that have been taken back since the last call. */
    List<Object> takeRetracted() {
        asksForRetractions = true;
        if (heard.isEmpty()) {
            return List.of();
        }
        List<Object> retracted = heard.stream()
                .filter(each -> each.effect().isRetracted())
                .map(Heard::message)
                .toList();
        heard.removeIf(each -> !each.effect().isPending());
        return retracted;
    }

    /** Returns the final messages among the awaited effects and some new entries of the queue, and awaits the pending ones. */
    List<Object> takeConfirmed(List<Object> entries) {
        List<Object> all = new ArrayList<>(awaited);
        all.addAll(entries);
        awaited.clear();
        // An effect that a correction added entered the queue after those of later ticks.
        Iterator<Effect> inOrder = all.stream()
                .filter(entry -> entry instanceof Effect effect && effect.isConfirmed())
                .map(Effect.class::cast)
                .sorted(Comparator.comparingLong(Effect::confirmationOrder))
                .iterator();
        List<Object> confirmed = new ArrayList<>();
        for (Object entry : all) {
            if (!(entry instanceof Effect effect)) {
                confirmed.add(entry);
            } else if (effect.isConfirmed()) {
                confirmed.add(inOrder.next().value);
            } else if (effect.isPending()) {
                awaited.add(effect);
            }
        }
        return confirmed;
    }

    boolean awaitsAny() {
        return !awaited.isEmpty();
    }

    void forgetIf(Predicate<Object> unwanted) {
        heard.removeIf(each -> unwanted.test(each.message()));
        awaited.removeIf(effect -> unwanted.test(effect.value));
    }

    private void prune() {
        boolean keepsRetracted = asksForRetractions && heard.size() < MessageQueue.MAX_BACKLOG;
        heard.removeIf(each ->
                each.effect().isRetracted() ? !keepsRetracted : !each.effect().isPending());
        pruneAt = Math.max(FIRST_PRUNING, 2 * heard.size());
    }

    private record Heard(Effect effect, Object message) {}
}
