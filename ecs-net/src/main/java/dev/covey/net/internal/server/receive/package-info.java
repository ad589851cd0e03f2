/**
 * What comes back from a client: acknowledgements, inputs, messages and key reports. None of it is trusted. Each client
 * has quotas, and data that makes no sense ends only that client's connection.
 */
@NullMarked
package dev.covey.net.internal.server.receive;

import org.jspecify.annotations.NullMarked;
