/** Lets the save and replay packages reach what the root package keeps package-private. */
@NullMarked
package dev.covey.ecs.internal.access;

import org.jspecify.annotations.NullMarked;
