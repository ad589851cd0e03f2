package dev.covey.bench.particles;

import java.util.Arrays;
import java.util.stream.IntStream;

/** No library and no identities: a new particle takes the place of the dead one. */
final class ArrayParticles implements Particles {
    private final float[] x;
    private final float[] y;
    private final float[] z;
    private final float[] velocityX;
    private final float[] velocityY;
    private final float[] velocityZ;
    private final int[] life;
    private int emitted;

    ArrayParticles(int count) {
        x = new float[count];
        y = new float[count];
        z = new float[count];
        velocityX = new float[count];
        velocityY = new float[count];
        velocityZ = new float[count];
        life = new int[count];
        Arrays.fill(life, 1);
    }

    @Override
    public void tick() {
        for (int i = 0; i < x.length; i++) {
            x[i] += velocityX[i] * DELTA;
            y[i] += velocityY[i] * DELTA;
            z[i] += velocityZ[i] * DELTA;
        }
        for (int i = 0; i < life.length; i++) {
            if (--life[i] == 0) {
                emit(i);
            }
        }
    }

    @Override
    public int emitted() {
        return emitted;
    }

    @Override
    public double sumOfX() {
        return IntStream.range(0, x.length).mapToDouble(i -> x[i]).sum();
    }

    private void emit(int i) {
        x[i] = 0;
        y[i] = 0;
        z[i] = 0;
        velocityX[i] = 1;
        velocityY[i] = 2;
        velocityZ[i] = 3;
        life[i] = Particles.lifetime(emitted++);
    }
}
