package dev.covey.bench.contender;

import java.util.Arrays;

/** No library at all: the limit that the others are measured against. */
final class ArraysContender implements Contender {
    private float[] x = new float[0];
    private float[] y = x;
    private float[] z = x;
    private float[] velocityX = x;
    private float[] velocityY = x;
    private float[] velocityZ = x;

    @Override
    public void spawn(int count) {
        x = new float[count];
        y = new float[count];
        z = new float[count];
        velocityX = new float[count];
        velocityY = new float[count];
        velocityZ = new float[count];
        Arrays.fill(velocityX, 1);
        Arrays.fill(velocityY, 2);
        Arrays.fill(velocityZ, 3);
    }

    @Override
    public void fragment() {}

    @Override
    public void move() {
        for (int i = 0; i < x.length; i++) {
            x[i] += velocityX[i] * DELTA;
            y[i] += velocityY[i] * DELTA;
            z[i] += velocityZ[i] * DELTA;
        }
    }

    @Override
    public void respawn(int[] numbers) {
        for (int number : numbers) {
            x[number] = 0;
            y[number] = 0;
            z[number] = 0;
        }
    }

    @Override
    public void addAndRemove(int[] numbers) {
        throw new UnsupportedOperationException("Bare arrays have no optional components.");
    }

    @Override
    public void addToAllAndRemove() {
        addAndRemove(new int[0]);
    }

    @Override
    public float sumX(int[] numbers) {
        float sum = 0;
        for (int number : numbers) {
            sum += x[number];
        }
        return sum;
    }
}
