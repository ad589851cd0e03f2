/** Turns systems and their constraints into one order, and runs that order on any number of threads. */
@NullMarked
package dev.covey.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
