/** What the transports cost, beside bare UDP sockets. */
@NullMarked
package dev.covey.bench.links;

import org.jspecify.annotations.NullMarked;
