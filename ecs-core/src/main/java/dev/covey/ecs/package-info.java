/** Covey's API: the app, the world, the annotations that the processor reads, and what systems take as parameters. */
@NullMarked
package dev.covey.ecs;

import org.jspecify.annotations.NullMarked;
