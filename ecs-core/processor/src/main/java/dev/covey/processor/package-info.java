/**
 * The annotation processor. It checks a game's declarations and writes their columns, views, rows and loops.
 *
 * <p>A declaration passes three stages. {@code read} turns a compiler's symbols into the plain records of {@code model},
 * {@code check} applies Covey's rules to those, and {@code write} turns them into source. Only {@code element} knows Java's
 * compiler, so ecs-ksp replaces that package and shares the rest.
 *
 * <p>{@code lint} warns of code that is not deterministic, and {@code statics} finds the systems that must stay on one thread.
 * Both look into method bodies, which only javac shows. This package holds the two processors, which wire the stages.
 */
@NullMarked
package dev.covey.processor;

import org.jspecify.annotations.NullMarked;
