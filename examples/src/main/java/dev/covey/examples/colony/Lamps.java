package dev.covey.examples.colony;

/** A state that is computed from the {@link Hour}. It lasts through both evening and night. */
enum Lamps {
    LIT
}
