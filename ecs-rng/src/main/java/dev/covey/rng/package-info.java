/**
 * Seedable generators whose streams and distributions are the same on every JVM.
 *
 * <p>{@link dev.covey.rng.WyRand} is fast, and {@link dev.covey.rng.ChaCha8} cannot be predicted. Each comes as a plain
 * object, a component and a resource. The last two keep their state in columns, so snapshots, saves and replays hold
 * it. Stored games depend on the draws, so the result of a method for a given state must never change.
 */
@NullMarked
package dev.covey.rng;

import org.jspecify.annotations.NullMarked;
