/** The worlds as a service of Aeron's consensus module: what the leader puts into the log, and how every node applies it. */
@NullMarked
package dev.covey.cluster.internal.service;

import org.jspecify.annotations.NullMarked;
