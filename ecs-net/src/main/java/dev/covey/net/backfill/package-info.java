/** Filling a casual match's vacant slots with queued players: selection, offers, claims, and seating at kickoffs. */
@NullMarked
package dev.covey.net.backfill;

import org.jspecify.annotations.NullMarked;
