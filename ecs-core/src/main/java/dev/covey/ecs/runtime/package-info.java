/**
 * Component types, queries and systems that a mod or script makes while the program runs. No class is generated or loaded for them.
 *
 * <p>A {@link dev.covey.ecs.runtime.RuntimeType} is a type handle like that of a compiled type, and its values are {@link
 * dev.covey.ecs.runtime.RuntimeValue}s. A {@link dev.covey.ecs.runtime.QueryBuilder} selects entities by both sorts of type. It becomes a
 * {@link dev.covey.ecs.runtime.RuntimeQuery}, or the rows of a {@link dev.covey.ecs.runtime.RuntimeSystem}. This package does by hand what
 * the processor's code does, and so needs no more of the engine than {@code spi}.
 */
@NullMarked
package dev.covey.ecs.runtime;

import org.jspecify.annotations.NullMarked;
