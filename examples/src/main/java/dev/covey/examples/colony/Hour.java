package dev.covey.examples.colony;

/** The parts of a day, in order. */
public enum Hour {
    DAY,
    EVENING,
    NIGHT;

    Hour next() {
        return switch (this) {
            case DAY -> EVENING;
            case EVENING -> NIGHT;
            case NIGHT -> DAY;
        };
    }
}
