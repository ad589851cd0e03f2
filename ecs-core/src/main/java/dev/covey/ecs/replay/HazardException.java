package dev.covey.ecs.replay;

import dev.covey.ecs.error.CoveyException;
import java.util.List;

/** A {@link DeterminismCheck} found code in the simulation that can differ between runs or machines. */
public final class HazardException extends CoveyException {
    private static final long serialVersionUID = 1L;

    private final String[] findings;

    HazardException(List<String> findings) {
        super("The simulation has " + findings.size() + (findings.size() == 1 ? " hazard" : " hazards")
                + " to determinism.\n\n" + String.join("\n\n", findings)
                + "\n\nWhere one cannot reach the state, add @SuppressWarnings(\"covey:determinism\") to a method in its"
                + " chain (@Suppress in Kotlin), or name that method in DeterminismCheck.trust.");
        this.findings = findings.toArray(String[]::new);
    }

    /** Returns a description of each hazard, with its fix and the chain of calls that leads to it. */
    public List<String> findings() {
        return List.of(findings);
    }
}
