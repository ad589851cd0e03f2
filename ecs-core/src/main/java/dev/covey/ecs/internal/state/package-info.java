/**
 * State machines. A machine's present and requested states are cells, so snapshots carry them with no code here. All exits of one
 * change run before any entry.
 */
@NullMarked
package dev.covey.ecs.internal.state;

import org.jspecify.annotations.NullMarked;
