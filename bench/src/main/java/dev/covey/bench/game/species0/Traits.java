package dev.covey.bench.game.species0;

/** What the creature with a given number starts with. */
final class Traits {
    static final int BEACONS = 100;
    static final int TOO_HOT = 400;
    static final int BURN_TICKS = 5;
    static final int LIFETIME = 500;

    private Traits() {}

    static int heat(int number) {
        return number * 37 % TOO_HOT;
    }

    static int warming(int number) {
        return 1 + number % 3;
    }

    static int age(int number) {
        return number * 91 % LIFETIME;
    }

    static boolean chases(int number) {
        return number % 8 == 0;
    }

    static int beacon(int number) {
        return number * 7 % BEACONS;
    }
}
