/** The simulation of flocking birds and the hawks that scatter them. It knows nothing of windows. */
@NullMarked
package dev.covey.examples.boids;

import org.jspecify.annotations.NullMarked;
