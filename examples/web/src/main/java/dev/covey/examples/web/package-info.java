/** The arena's client as a web page. {@link dev.covey.examples.web.ArenaPage} starts it; the rules are the desktop's. */
@NullMarked
package dev.covey.examples.web;

import org.jspecify.annotations.NullMarked;
