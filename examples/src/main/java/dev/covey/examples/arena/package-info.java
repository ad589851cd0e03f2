/** The arena's rules: two teams shoot a ball into each other's end zone. They know nothing of sockets or windows. */
@NullMarked
package dev.covey.examples.arena;

import org.jspecify.annotations.NullMarked;
