package dev.covey.ecs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** What plugins have told tools about one app, and the probes of those tools. */
final class Tools {
    final Map<String, Supplier<Figures>> published = new LinkedHashMap<>();
    final List<Dictation> dictations = new ArrayList<>();
    final List<Probe> probes = new CopyOnWriteArrayList<>();

    private final Engine engine;

    Tools(Engine engine) {
        this.engine = engine;
    }

    void beforeTick() {
        if (!probes.isEmpty()) {
            engine.simulation.start();
            for (Probe probe : probes) {
                probe.beforeTick();
            }
            engine.requireReady("tick");
        }
    }

    /** Returns whether a probe holds game time still in this frame. */
    boolean holdsFrame(boolean ticking) {
        if (probes.isEmpty()) {
            return false;
        }
        boolean held = false;
        for (Probe probe : probes) {
            held |= !probe.beforeFrame(ticking);
        }
        engine.requireReady("run a frame");
        return held;
    }

    void afterStep(TickInput input) {
        if (!probes.isEmpty()) {
            for (Probe probe : probes) {
                probe.afterStep(input);
            }
        }
    }
}
