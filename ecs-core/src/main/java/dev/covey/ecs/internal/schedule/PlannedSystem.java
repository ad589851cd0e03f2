package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.query.Access;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * A system in its place in a plan, with the conditions that govern it. A condition over several systems is tested once
 * per run, by the first of them.
 */
public final class PlannedSystem {
    final int position;
    final SystemRunner system;

    /** The system's own access together with that of the conditions that are tested just before it. */
    final SystemRequirements needs = new SystemRequirements();

    /** The positions of the systems that it is explicitly ordered after, directly or not. */
    final BitSet after;

    final List<Verdict> verdicts = new ArrayList<>();
    int wave;

    PlannedSystem(int position, SystemRunner system, BitSet after) {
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

    public boolean isOrderedAfter(PlannedSystem other) {
        return after.get(other.position);
    }

    /** Returns the data for which the order of the two systems matters. */
    public List<String> contested(PlannedSystem other) {
        return needs.access().contested(other.needs.access());
    }

    /** Returns the components and resources that it or its conditions use or filter by, and the messages that they read. */
    public List<TypeHandle<?>> usedTypes() {
        Access access = needsWithConditions().access();
        return Stream.<TypeHandle<?>>concat(
                        access.stores().map(Store::handle),
                        access.reads(Channel.class).map(Channel::handle))
                .distinct()
                .toList();
    }

    /** Returns its access and locals, with those of every condition that it is under. */
    public SystemRequirements needsWithConditions() {
        SystemRequirements all = new SystemRequirements();
        all.addCondition(needs);
        verdicts.forEach(verdict -> all.addCondition(verdict.condition.needs()));
        return all;
    }

    /** Tests every condition that is this system's to test, and returns whether all that it is under hold. */
    boolean mayRun() {
        if (verdicts.isEmpty()) {
            return true;
        }
        for (int i = 0; i < verdicts.size(); i++) {
            if (verdicts.get(i).tester == this) {
                verdicts.get(i).reset();
            }
        }
        // A method that keeps state cannot be asked without changing it, so it is asked last, and only if its answer
        // counts.
        testOwn(false);
        testOwn(true);
        boolean allHold = true;
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            if (verdict.tester == this && !(verdict.holds && verdict.isOverruled())) {
                verdict.useUp();
            }
            allHold &= verdict.holds;
        }
        return allHold;
    }

    private void testOwn(boolean stateful) {
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            if (verdict.tester == this && verdict.condition.needs().hasStatefulMethod() == stateful) {
                verdict.holds = !(stateful && verdict.isOverruled()) && test(verdict);
            }
        }
    }

    private boolean test(Verdict verdict) {
        try {
            return verdict.condition.check().test(verdict.uses);
        } catch (Exception e) {
            throw new SystemFailedException(system.name(), " in a run condition", e);
        }
    }

    /** A condition's result, found once per run just before the first system that it governs. */
    static final class Verdict {
        final BoundCondition condition;
        final PlannedSystem tester;
        /** The positions of the systems that it governs. */
        final BitSet governed = new BitSet();

        /** The other conditions that govern all of those systems too. */
        final List<Verdict> outer = new ArrayList<>();

        private final List<Runnable> uses = new ArrayList<>();
        private boolean holds;

        Verdict(BoundCondition condition, PlannedSystem tester) {
            this.condition = condition;
            this.tester = tester;
        }

        private void reset() {
            holds = true;
            uses.clear();
        }

        private boolean isOverruled() {
            for (int i = 0; i < outer.size(); i++) {
                if (!outer.get(i).holds) {
                    return true;
                }
            }
            return false;
        }

        private void useUp() {
            for (int i = 0; i < uses.size(); i++) {
                uses.get(i).run();
            }
        }
    }
}
