/** Runs a game in a web page that TeaVM has built: its frames, and its connection to a server. */
@NullMarked
package dev.covey.web;

import org.jspecify.annotations.NullMarked;
