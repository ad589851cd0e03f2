/**
 * The client's second stage: from the mirror to the world. It uses ordinary inserts and removals, so that filters,
 * hooks and observers work on a client as they do anywhere.
 */
@NullMarked
package dev.covey.net.internal.client.apply;

import org.jspecify.annotations.NullMarked;
