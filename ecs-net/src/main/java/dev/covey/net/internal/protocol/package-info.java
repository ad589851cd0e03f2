/** The parts of the replication protocol that both sides must read alike. */
@NullMarked
package dev.covey.net.internal.protocol;

import org.jspecify.annotations.NullMarked;
