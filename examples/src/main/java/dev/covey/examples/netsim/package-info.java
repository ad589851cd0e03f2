/** Two scenes that measure replication on a simulated network, and check every mirror against the server. */
@NullMarked
package dev.covey.examples.netsim;

import org.jspecify.annotations.NullMarked;
