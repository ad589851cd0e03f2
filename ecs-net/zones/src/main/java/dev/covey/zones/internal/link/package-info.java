/** What travels between two zones: {@code Frame}s over a {@code SignedLink}, whose ends have proved that they know the password. */
@NullMarked
package dev.covey.zones.internal.link;

import org.jspecify.annotations.NullMarked;
