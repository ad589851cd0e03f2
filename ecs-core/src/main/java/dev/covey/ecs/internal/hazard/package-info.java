/**
 * Finds what would make a simulation differ between runs or machines, by reading its class files.
 *
 * <p>{@code EntryPoints} says which methods the simulation starts in. {@code Flow} works out where the references in
 * those methods can come from, and in all that they call, by running {@code MethodInterpreter} on the nodes of each one's
 * {@code ValueGraph} until nothing changes. That leaves a graph of {@code Activation}s, which {@code Findings} walks from each entry point. Nothing here
 * runs a game's code, and only {@code DeterminismCheck} uses this package, so no other game loads ASM.
 */
@NullMarked
package dev.covey.ecs.internal.hazard;

import org.jspecify.annotations.NullMarked;
