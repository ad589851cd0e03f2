package dev.covey.ecs.replay;

import dev.covey.ecs.error.CoveyException;

/** A {@link DeterminismCheck} found two runs that differ. */
public final class DesyncException extends CoveyException {
    private static final long serialVersionUID = 1L;

    private final transient Desync desync;

    DesyncException(Desync desync) {
        super(desync + ". Look for a static, a clock, a hash order, or a plain object that systems share.");
        this.desync = desync;
    }

    /** Returns where they differ. */
    public Desync desync() {
        return desync;
    }
}
