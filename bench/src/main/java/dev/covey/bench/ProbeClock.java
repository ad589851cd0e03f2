package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Probe;
import dev.covey.ecs.TickInput;

/** Times a plugin's probe from two of its own, one on each side. That resolves shares far below the noise between forks. */
final class ProbeClock {
    private long insideNanos;
    private long startNanos = System.nanoTime();

    void addTo(App app, Plugin plugin) {
        app.diagnostics().attach(edge(-1));
        app.addPlugins(plugin);
        app.diagnostics().attach(edge(1));
    }

    void reset() {
        insideNanos = 0;
        startNanos = System.nanoTime();
    }

    /** Returns the time inside the probe as a percentage of the time outside it. */
    double percentAdded() {
        return 100.0 * (double) insideNanos / (double) (System.nanoTime() - startNanos - insideNanos);
    }

    private Probe edge(int sign) {
        return new Probe() {
            @Override
            public void beforeTick() {
                insideNanos += sign * System.nanoTime();
            }

            @Override
            public void afterStep(TickInput input) {
                beforeTick();
            }
        };
    }
}
