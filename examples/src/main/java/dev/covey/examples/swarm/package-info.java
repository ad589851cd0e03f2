/** A headless ecosystem: creatures wander over a meadow, graze, breed and die. */
@NullMarked
package dev.covey.examples.swarm;

import org.jspecify.annotations.NullMarked;
