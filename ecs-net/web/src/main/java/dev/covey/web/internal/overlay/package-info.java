/**
 * Members that TeaVM's classes lack or get wrong. Those of {@code XOverlay} are copied into {@code X}, where they replace
 * any with the same signature. So {@code this} is an {@code X} in them, and they must hold no lambda.
 */
@NullMarked
package dev.covey.web.internal.overlay;

import org.jspecify.annotations.NullMarked;
