/**
 * Links in memory that lose, delay and repeat datagrams by a seed. Each direction of each link draws its own chances,
 * so a seed gives the same faults whatever the threads do.
 */
@NullMarked
package dev.covey.net.internal.simulation;

import org.jspecify.annotations.NullMarked;
