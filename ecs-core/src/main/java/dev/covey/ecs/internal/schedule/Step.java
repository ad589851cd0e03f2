package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.SystemFailedException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A system in its place in a plan. */
public final class Step {
    final int position;
    final SystemRunner system;

    /** The system's own access together with that of the conditions that are tested just before it. */
    final Needs needs = new Needs();

    /** The positions of the systems that it is explicitly ordered after, directly or not. */
    final BitSet after;

    final List<Verdict> verdicts = new ArrayList<>();
    int wave;

    Step(int position, SystemRunner system, BitSet after) {
        this.position = position;
        this.system = system;
        this.after = after;
        needs.addCondition(system.needs());
    }

    public SystemRunner system() {
        return system;
    }

    public int wave() {
        return wave;
    }

    public boolean isConditional() {
        return !verdicts.isEmpty();
    }

    public List<String> hiddenState() {
        return needs.hiddenState();
    }

    public boolean isOrderedAfter(Step other) {
        return after.get(other.position);
    }

    /** Returns the data for which the order of the two systems matters. */
    public List<String> contested(Step other) {
        return needs.access().contested(other.needs.access());
    }

    /** Tests every condition that is this system's to test, and returns whether all that it is under hold. */
    boolean mayRun() {
        boolean allHold = true;
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            if (verdict.tester == this) {
                verdict.holds = test(verdict.gate);
            }
            allHold &= verdict.holds;
        }
        return allHold;
    }

    private boolean test(Gate gate) {
        try {
            return gate.test().getAsBoolean();
        } catch (Exception e) {
            throw new SystemFailedException(system.name(), " in a run condition", e);
        }
    }

    /** A condition's result, found once per run just before the first system that it governs. */
    static final class Verdict {
        final Gate gate;
        final Step tester;
        boolean holds;

        Verdict(Gate gate, Step tester) {
            this.gate = gate;
            this.tester = tester;
        }
    }
}
