package dev.covey.definitions.internal.syntax;

/** Counts the values that one stage of reading makes, and stops it at the limit. */
public final class ValueBudget {
    private final ProblemList problems;
    private long spent;

    public ValueBudget(ProblemList problems) {
        this.problems = problems;
    }

    public void spend(long values, TextPlace place) {
        spent += values;
        if (spent > TextLimits.MAX_VALUES) {
            throw problems.stop(
                    place,
                    "The definitions are too large once aliases and prefabs are expanded: values=" + spent + " limit="
                            + TextLimits.MAX_VALUES + ". Keep a level of that size as a binary Scene.");
        }
    }

    long spent() {
        return spent;
    }
}
