package dev.covey.bench;

import dev.covey.ecs.math.PortableMath;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** {@link PortableMath}'s float functions beside {@link Math}'s, over a column of arguments such as a game has. */
@State(Scope.Thread)
@OperationsPerInvocation(FloatMath.COUNT)
public class FloatMath {
    static final int COUNT = 4096;

    private final SplittableRandom random = new SplittableRandom(1);
    private final float[] signed = between(-10, 10);
    private final float[] otherSigned = between(-10, 10);
    private final float[] positive = between(0.01, 100);
    private final float[] results = new float[COUNT];

    @Param({"math", "portable"})
    String with = "";

    private boolean portable;

    @Setup
    public void choose() {
        portable = with.equals("portable");
    }

    @Benchmark
    public void sin() {
        for (int i = 0; i < COUNT; i++) {
            results[i] = portable ? PortableMath.sin(signed[i]) : (float) Math.sin(signed[i]);
        }
    }

    @Benchmark
    public void cos() {
        for (int i = 0; i < COUNT; i++) {
            results[i] = portable ? PortableMath.cos(signed[i]) : (float) Math.cos(signed[i]);
        }
    }

    @Benchmark
    public void atan2() {
        for (int i = 0; i < COUNT; i++) {
            float y = signed[i];
            float x = otherSigned[i];
            results[i] = portable ? PortableMath.atan2(y, x) : (float) Math.atan2(y, x);
        }
    }

    @Benchmark
    public void exp() {
        for (int i = 0; i < COUNT; i++) {
            results[i] = portable ? PortableMath.exp(signed[i]) : (float) Math.exp(signed[i]);
        }
    }

    @Benchmark
    public void log() {
        for (int i = 0; i < COUNT; i++) {
            results[i] = portable ? PortableMath.log(positive[i]) : (float) Math.log(positive[i]);
        }
    }

    @Benchmark
    public void pow() {
        for (int i = 0; i < COUNT; i++) {
            float base = positive[i];
            float exponent = signed[i];
            results[i] = portable ? PortableMath.pow(base, exponent) : (float) Math.pow(base, exponent);
        }
    }

    private float[] between(double least, double most) {
        float[] values = new float[COUNT];
        for (int i = 0; i < COUNT; i++) {
            values[i] = (float) random.nextDouble(least, most);
        }
        return values;
    }
}
