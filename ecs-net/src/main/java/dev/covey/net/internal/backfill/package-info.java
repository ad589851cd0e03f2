/**
 * The rules by which a ticket is chosen for a vacant slot, and what a match remembers meanwhile. Time is always passed
 * in.
 */
@NullMarked
package dev.covey.net.internal.backfill;

import org.jspecify.annotations.NullMarked;
