/** The flock's window: drawing, and the keys that bend time. */
@NullMarked
package dev.covey.examples.boids.view;

import org.jspecify.annotations.NullMarked;
