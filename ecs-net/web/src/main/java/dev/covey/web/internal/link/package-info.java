/**
 * A link over the browser's WebSocket. {@link dev.covey.web.internal.link.SegmentFlow} holds the bytes and needs no
 * browser, and {@link dev.covey.web.internal.link.BrowserLink} joins it to the socket's events. A page has one thread.
 */
@NullMarked
package dev.covey.web.internal.link;

import org.jspecify.annotations.NullMarked;
