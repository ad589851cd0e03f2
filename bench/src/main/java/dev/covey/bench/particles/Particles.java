package dev.covey.bench.particles;

/** A fixed number of particles, of which about one in a hundred dies and is replaced in every tick. */
public interface Particles extends AutoCloseable {
    float DELTA = 1 / 60f;

    static Particles named(String name, int count) {
        return switch (name) {
            case "covey" -> new CoveyParticles(count);
            case "arrays" -> new ArrayParticles(count);
            case "artemis" -> new ArtemisParticles(count);
            case "dominion" -> new DominionParticles(count);
            default -> throw new IllegalArgumentException("contender=" + name);
        };
    }

    /** Returns how many ticks the particle with this serial number lives: from 1 to 200. */
    static int lifetime(int serial) {
        return 1 + ((serial * 0x9E3779B1) >>> 8) % 200;
    }

    /** Moves and ages every particle, removes the dead, and emits as many as are missing. */
    void tick();

    int emitted();

    double sumOfX();

    @Override
    default void close() {}
}
