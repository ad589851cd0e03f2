/**
 * From a game's classes and values to Covey's handles and stored values. It knows no world, so the root's plain values may use it.
 */
@NullMarked
package dev.covey.ecs.internal.type;

import org.jspecify.annotations.NullMarked;
