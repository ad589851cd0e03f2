/** Links in memory that lose, delay and repeat datagrams by a seed. */
@NullMarked
package dev.covey.net.internal.simulation;

import org.jspecify.annotations.NullMarked;
