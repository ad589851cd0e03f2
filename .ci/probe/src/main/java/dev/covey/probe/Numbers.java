package dev.covey.probe;

import dev.covey.ecs.math.PortableMath;
import dev.covey.ecs.transform.Quat;
import dev.covey.ecs.transform.Vec2;
import dev.covey.ecs.transform.Vec3;
import dev.covey.rng.ChaCha8;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;

/** Hashes of many results of Covey's arithmetic, as a platform may be wrong in only one of a thousand. */
final class Numbers {
    private static final int SAMPLES = 5_000;
    // ProGuard would drop the sign of a literal -0.0 here.
    private static final double[] EDGES = {
        0,
        Math.copySign(0.0, -1),
        1,
        -1,
        -100,
        -740,
        Double.MIN_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };

    private Numbers() {}

    static long math() {
        Hash hash = new Hash();
        Rng rng = new WyRand(0);
        for (int i = 0; i < SAMPLES; i++) {
            addFunctions(hash, rng.doubleBetween(-20, 100), rng.doubleBetween(-9, 9));
            addFunctions(hash, Double.longBitsToDouble(rng.nextLong()), rng.nextSignedDouble());
            addFunctions(hash, Float.intBitsToFloat(rng.nextInt()), rng.intBetween(-3, 3));
        }
        for (double a : EDGES) {
            for (double b : EDGES) {
                addFunctions(hash, a, b);
            }
        }
        return hash.value();
    }

    static long generators() {
        Hash hash = new Hash();
        for (Rng rng : new Rng[] {new WyRand(1), new ChaCha8(new byte[ChaCha8.SEED_BYTES])}) {
            for (int i = 0; i < SAMPLES; i++) {
                hash.add(rng.nextLong())
                        .add(rng.intBetween(-7, 1_000_003))
                        .add(rng.longBetween(-5, Long.MAX_VALUE / 3))
                        .addFloat(rng.floatBetween(-3, 11))
                        .addDouble(rng.nextGaussian())
                        .addFloat(rng.direction2().x())
                        .addFloat(rng.direction3().y());
            }
        }
        return hash.value();
    }

    static long geometry() {
        Hash hash = new Hash();
        Rng rng = new WyRand(2);
        for (int i = 0; i < SAMPLES; i++) {
            Vec2 point = new Vec2(rng.floatBetween(-9, 9), rng.floatBetween(-9, 9));
            Quat turn = Quat.around(new Vec3(point.x(), point.y(), 1), rng.floatBetween(-100, 100));
            hash.addFloat(point.angle())
                    .addFloat(point.length())
                    .addFloat(turn.x())
                    .addFloat(turn.w());
        }
        return hash.value();
    }

    private static void addFunctions(Hash hash, double a, double b) {
        hash.addDouble(PortableMath.sin(a))
                .addDouble(PortableMath.cos(a))
                .addDouble(PortableMath.atan2(a, b))
                .addDouble(PortableMath.exp(a))
                .addDouble(PortableMath.log(a))
                .addDouble(PortableMath.pow(a, b))
                .addFloat(PortableMath.sin((float) a))
                .addFloat(PortableMath.cos((float) a))
                .addFloat(PortableMath.atan2((float) a, (float) b))
                .addFloat(PortableMath.exp((float) a))
                .addFloat(PortableMath.log((float) a))
                .addFloat(PortableMath.pow((float) a, (float) b));
    }
}
