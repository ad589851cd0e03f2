package dev.covey.cluster.internal.world;

import dev.covey.ecs.error.CoveyException;

/** The log has ticks of another build, which this one might not run alike. */
public final class OtherBuildException extends CoveyException {
    private static final long serialVersionUID = 1L;

    OtherBuildException(String own, String logged) {
        super("This node is build " + own + ", and refuses the log of build " + logged + ". To upgrade, run that build"
                + " once more and stop the whole cluster cleanly, so that it ends on a snapshot.");
    }
}
