/**
 * The files of an autosave folder. A <em>chain</em> is a whole save, and then patches that each build on the one
 * before. Files are written and deleted in an order that leaves no patch without its base after a crash.
 */
@NullMarked
package dev.covey.net.internal.autosave;

import org.jspecify.annotations.NullMarked;
