package dev.covey.examples.netsim;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.math.PortableMath;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.Rng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;

/** Bodies that are thrown, tumble, bounce ever lower, and each come to rest at a tick of its own. */
public final class Bodies {
    public static final int COUNT = 901;
    public static final int TICK_RATE = 60;

    private static final int FIRST_REST_TICK = 300;
    private static final int LAST_REST_TICK = 900;
    private static final float GRAVITY = 9.8f;
    private static final float RADIUS = 0.25f;
    private static final float TURN = 2 * (float) Math.PI;

    private Bodies() {}

    // snippet: body
    @Component
    @Replicated
    record Position(
            @Quantize(min = -256, max = 256, step = 0.002) float x,
            @Quantize(min = -256, max = 256, step = 0.002) float y,
            @Quantize(min = 0, max = 32, step = 0.002) float z) {}

    @Component
    @Replicated
    @Quantize.Rotation(bits = 9)
    record Rotation(float x, float y, float z, float w) {}
    // snippet: end

    @Component
    record Flight(float x, float y, float z, float bounciness, int restsAt) {}

    /** Radians per second around each axis. */
    @Component
    record Spin(float x, float y, float z) {}

    public static App create(long seed) {
        return new App()
                .tickRate(TICK_RATE)
                .addPlugins(RngPlugin.seeded(seed))
                .addSystems(Schedules.STARTUP, BodiesSystems.toss())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.group(BodiesSystems.fly(), BodiesSystems.tumble())
                                .runIf(Stopped.isAbsent()));
    }

    @GameSystem
    static void toss(Commands commands, GlobalRng rng) {
        for (int i = 0; i < COUNT; i++) {
            float height = between(rng, 1, 8);
            int restsAt = rng.intBetween(FIRST_REST_TICK, LAST_REST_TICK);
            // Each bounce is shorter by this factor, so that together they last until the body rests.
            float falls = restsAt / (TICK_RATE * (float) Math.sqrt(2 * height / GRAVITY));
            float[] velocity = vector(rng, between(rng, 1, 5));
            commands.spawn(
                    new Position(between(rng, -170, 170), between(rng, -170, 170), RADIUS + height),
                    new Rotation(0, 0, 0, 1),
                    new Flight(velocity[0], velocity[1], velocity[2], (falls - 1) / (falls + 1), restsAt),
                    spin(rng),
                    RngComponent.from(rng));
        }
    }

    @GameSystem
    static void fly(
            Entity self,
            Bodies_PositionMut position,
            Bodies_FlightMut flight,
            Bodies_SpinMut spin,
            RngComponent rng,
            FixedTime time,
            Commands commands) {
        float seconds = time.deltaSeconds();
        float z = position.z() + (flight.z() - GRAVITY * seconds / 2) * seconds;
        flight.z(flight.z() - GRAVITY * seconds);
        if (z < RADIUS) {
            // A hard bounce sends it tumbling another way.
            if (flight.z() < -1) {
                spin.set(spin(rng));
            }
            flight.z(-flight.z() * flight.bounciness());
            z = RADIUS;
        }
        boolean rests = time.tick() >= flight.restsAt();
        position.set(new Position(
                position.x() + flight.x() * seconds, position.y() + flight.y() * seconds, rests ? RADIUS : z));
        if (rests) {
            commands.remove(self, Flight.class);
        }
    }

    @GameSystem
    @With(Flight.class)
    static void tumble(Bodies_RotationMut rotation, Spin spin, FixedTime time) {
        Rotation was = rotation.get();
        float half = time.deltaSeconds() / 2;
        float x = was.x() + half * (spin.x() * was.w() + spin.y() * was.z() - spin.z() * was.y());
        float y = was.y() + half * (spin.y() * was.w() + spin.z() * was.x() - spin.x() * was.z());
        float z = was.z() + half * (spin.z() * was.w() + spin.x() * was.y() - spin.y() * was.x());
        float w = was.w() - half * (spin.x() * was.x() + spin.y() * was.y() + spin.z() * was.z());
        float length = (float) Math.sqrt(x * x + y * y + z * z + w * w);
        rotation.set(new Rotation(x / length, y / length, z / length, w / length));
    }

    private static Spin spin(Rng rng) {
        float[] axis = vector(rng, between(rng, 0, TURN));
        return new Spin(axis[0], axis[1], axis[2]);
    }

    /** Returns a vector of a length, in any direction. */
    private static float[] vector(Rng rng, float length) {
        float z = between(rng, -1, 1);
        float angle = between(rng, 0, TURN);
        float across = length * (float) Math.sqrt(1 - z * z);
        return new float[] {
            across * (float) PortableMath.cos((double) angle),
            across * (float) PortableMath.sin((double) angle),
            length * z
        };
    }

    private static float between(Rng rng, float low, float high) {
        return low + (high - low) * rng.nextFloat();
    }
}
