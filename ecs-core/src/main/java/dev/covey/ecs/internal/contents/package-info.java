/**
 * Compares and exports saves that were read without their game. The value of a secret type never leaves this package.
 */
@NullMarked
package dev.covey.ecs.internal.contents;

import org.jspecify.annotations.NullMarked;
