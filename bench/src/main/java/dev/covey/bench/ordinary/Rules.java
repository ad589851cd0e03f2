package dev.covey.bench.ordinary;

/** What every library's colony shares. {@code ordinary.cpp} repeats it for EnTT. */
final class Rules {
    static final int POISON_TICKS = 4;
    static final int BULLET_TICKS = 8;

    private Rules() {}

    static float startX(int number) {
        return draw(number, 0, 1000);
    }

    static float startY(int number) {
        return draw(number, 1, 1000);
    }

    static int quarry(int number, int creatures) {
        return draw(number, 2, creatures);
    }

    /** Returns a bit for each of the creature's tags. */
    static int kind(int number, Workload workload) {
        return draw(number, 3, workload == Workload.KINDS ? 1024 : 16);
    }

    static boolean leads(int number) {
        return number % 100 == 0;
    }

    static boolean attacks(int number, int tick) {
        return ((number + tick) & 3) == 0;
    }

    static boolean shoots(int number, int tick) {
        return ((number + tick) & 7) == 0;
    }

    static boolean sickens(int number, int tick) {
        return ((number + tick) & 15) == 0;
    }

    static float towards(float from, float to) {
        return to > from ? 1 : -1;
    }

    /** Returns an entity's part of a checksum. The parts are added, as the libraries differ in their order. */
    static long hash(int number, float x, float y, int points) {
        return scramble(scramble(scramble(scramble(number) + (long) x) + (long) y) + points);
    }

    private static int draw(int number, int purpose, int bound) {
        return (int) ((scramble(4L * number + purpose) >>> 1) % bound);
    }

    private static long scramble(long value) {
        long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 32);
    }
}
