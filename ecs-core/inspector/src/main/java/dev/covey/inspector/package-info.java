/** A page on which to look into a running app, edit it, pause it and go back through its recent ticks. */
@NullMarked
package dev.covey.inspector;

import org.jspecify.annotations.NullMarked;
