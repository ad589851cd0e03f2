/** One species of the game, for each library. Creatures walk, chase beacons, overheat, burn, and are reborn. */
@NullMarked
package dev.covey.bench.game.species0;

import org.jspecify.annotations.NullMarked;
