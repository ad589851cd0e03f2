package dev.covey.ecs.internal.base;

/** Runs clean-up steps, none of which may be lost because another failed. */
public final class Cleanup {
    private Cleanup() {}

    /** Runs every step, and then throws the first exception with the others suppressed. */
    public static void runAll(Iterable<Runnable> steps) {
        RuntimeException first = null;
        for (Runnable step : steps) {
            try {
                step.run();
            } catch (RuntimeException e) {
                if (first == null) {
                    first = e;
                } else if (first != e) {
                    first.addSuppressed(e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
