package dev.covey.bench;

import dev.covey.bench.contender.ArtemisFlock;
import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.examples.boids.Boids;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The boids' tick. Its cost follows how dense the flocks are, so every contender runs the same ticks of the same flight. */
@State(Scope.Thread)
public class Flocking {
    private static final int BIRDS = 50_000;
    private static final int TICKS_TO_FORM_FLOCKS = 150;
    private static final int TICKS = 30;

    @Param({"covey-2", "covey-1", "artemis", "artemis-sorted"})
    String with;

    private App app;
    private Snapshot start;
    private Runnable contender;
    private ArtemisFlock artemis;

    @Setup
    public void formFlocks() {
        app = Boids.create(42, BIRDS).threads(2).startup();
        artemis = new ArtemisFlock(app.world(), with.equals("artemis-sorted"));
        for (int i = 0; i < TICKS_TO_FORM_FLOCKS; i++) {
            app.tick();
        }
        start = app.threads(with.equals("covey-2") ? 2 : 1).snapshot();
        contender = with.startsWith("artemis") ? artemis::tick : app::tick;
    }

    @Setup(Level.Invocation)
    public void rewind() {
        if (with.startsWith("artemis")) {
            artemis.copy(app.world());
        } else {
            app.restore(start);
        }
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void tick() {
        for (int i = 0; i < TICKS; i++) {
            contender.run();
        }
    }

    @TearDown
    public void close() {
        app.close();
    }
}
