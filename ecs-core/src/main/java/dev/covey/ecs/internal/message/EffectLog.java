package dev.covey.ecs.internal.message;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The unconfirmed effects of one kind. Each is in exactly one of three lists: <i>made</i> by a step and not yet shown, <i>standing</i>
 * in the present history in the order of its steps, or <i>undone</i> by a rewind and waiting for a new run to repeat it.
 */
public final class EffectLog {
    private final EffectKind kind;
    private final @Nullable MessageQueue queue;
    private final List<Effect> made = new ArrayList<>();
    private final Deque<Effect> standing = new ArrayDeque<>();
    private final List<Effect> undone = new ArrayList<>();
    private long confirmations;

    /** Starts a log whose effects enter a queue, or with none, a log of effects that show by themselves. */
    EffectLog(EffectKind kind, @Nullable MessageQueue queue) {
        this.kind = kind;
        this.queue = queue;
    }

    /** Notes what the running step has made. */
    public void add(Object value, Effects.Step step) {
        made.add(new Effect(value, step));
    }

    /** Stops waiting for repeats of the undone effects, which nobody has to be told. */
    public void forgetUndone() {
        undone.clear();
    }

    /** Takes back what a step made before it threw. */
    void abandon(Effects.Step step) {
        while (!made.isEmpty() && made.get(made.size() - 1).origin.number() == step.number()) {
            kind.retract(made.remove(made.size() - 1).value);
        }
    }

    /** Counts as undone the effects of the steps that a jump back has left ahead. */
    void undo(Predicate<Effects.Step> isAhead) {
        int count = 0;
        for (; !standing.isEmpty() && isAhead.test(standing.getLast().origin); count++) {
            undone.add(standing.removeLast());
        }
        Collections.reverse(undone.subList(undone.size() - count, undone.size()));
        undone.sort(Comparator.comparingLong(effect -> effect.origin.number()));
    }

    /** Counts as undone the effects of the ticks up to one. */
    void undoUpTo(long tick) {
        while (!standing.isEmpty() && standing.getFirst().origin.tick() <= tick) {
            undone.add(standing.removeFirst());
        }
        undone.sort(Comparator.comparingLong(effect -> effect.origin.number()));
    }

    /** Lets the effects of the ticks up to one stand for good, without confirming them. */
    void leaveUnconfirmedUpTo(long tick) {
        show();
        while (!standing.isEmpty() && standing.getFirst().origin.tick() <= tick) {
            standing.removeFirst().leaveUnconfirmed();
        }
    }

    /** Lets the undone effects stand again that a jump forward has passed over. */
    void reinstate(Predicate<Effects.Step> isPassedOver) {
        undone.stream().filter(effect -> isPassedOver.test(effect.origin)).forEach(standing::add);
        undone.removeIf(effect -> isPassedOver.test(effect.origin));
    }

    /** Shows what has been made, except for what repeats an undone effect. */
    void show() {
        if (made.isEmpty()) {
            return;
        }
        Map<Effect, Effect> originals = undone.isEmpty() ? Map.of() : new EffectMatcher(kind, undone).pair(made);
        for (Effect effect : made) {
            Effect original = originals.get(effect);
            if (original != null) {
                original.value = kind.merge(original.value, effect.value);
                original.origin = effect.origin;
            } else if (queue != null) {
                queue.add(effect);
            } else {
                effect.seen = true;
            }
            Effect shown = original == null ? effect : original;
            standing.add(shown);
            if (shown.origin.certain()) {
                shown.confirm(confirmations++);
            }
        }
        if (!originals.isEmpty()) {
            undone.removeAll(new HashSet<>(originals.values()));
        }
        made.clear();
    }

    boolean hasUnshownUpTo(long tick) {
        return !made.isEmpty() && made.get(0).origin.tick() <= tick;
    }

    void confirmUpTo(long tick) {
        while (!standing.isEmpty() && standing.getFirst().origin.tick() <= tick) {
            standing.removeFirst().confirm(confirmations++);
        }
    }

    /**
     * Gives up on the undone effects that no run will repeat any more.
     *
     * @param erase whether they vanish for those who have not seen them yet
     */
    void retractIf(Predicate<Effect> isLost, boolean erase) {
        if (undone.isEmpty()) {
            return;
        }
        List<Effect> lost = undone.stream().filter(isLost).toList();
        undone.removeIf(isLost);
        lost.forEach(Effect::retract);
        if (erase && !lost.isEmpty()) {
            lost.stream().filter(Effect::isRetracted).forEach(effect -> kind.retract(effect.value));
            if (queue != null) {
                queue.removeIf(queue.size(), entry -> entry instanceof Effect effect && effect.isRetracted());
            }
        }
    }
}
