/** The arena in a window. It reads a client's world, and changes nothing in it but through input. */
@NullMarked
package dev.covey.examples.arena.view;

import org.jspecify.annotations.NullMarked;
