/**
 * The index that lets a relationship be read from its target's end. A source names its target in an ordinary component.
 * {@code SiblingLists} keeps each target's sources in order, and is state. {@code SourceTree} and {@code Ancestry} are
 * derived from it, and exist only for long lists and deep trees, where walking would cost too much.
 */
@NullMarked
package dev.covey.ecs.internal.relation;

import org.jspecify.annotations.NullMarked;
