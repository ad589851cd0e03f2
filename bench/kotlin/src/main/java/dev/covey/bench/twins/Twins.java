package dev.covey.bench.twins;

import dev.covey.ecs.App;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A tick of the same game in Java and in Kotlin, on one thread. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class Twins {
    private static final int ENTITIES = 100_000;

    @Param({"move", "valueClass", "respawn"})
    public String job;

    @Param({"java", "kotlin"})
    public String language;

    private App app;

    @Setup
    public void start() {
        app = language.equals("java") ? InJava.game(job, ENTITIES) : InKotlin.game(job, ENTITIES);
    }

    @TearDown
    public void stop() {
        app.close();
    }

    @Benchmark
    public void tick() {
        app.tick();
    }
}
