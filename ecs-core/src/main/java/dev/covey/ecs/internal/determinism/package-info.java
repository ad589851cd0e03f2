/**
 * The parts of the determinism check: the ways of running a game that must agree, and what it gives the search for
 * hazards.
 */
@NullMarked
package dev.covey.ecs.internal.determinism;

import org.jspecify.annotations.NullMarked;
