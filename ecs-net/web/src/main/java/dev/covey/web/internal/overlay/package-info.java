/**
 * Members that TeaVM's classes lack or get wrong. Those of {@code XOverlay} are copied into {@code X}, where they replace
 * any with the same signature. So {@code this} is an {@code X} in them, and they must hold no lambda.
 *
 * <p>An overlay reaches what {@code X} has already by declaring it again: a field with the same type, or a method as
 * {@code native}. A native {@code originalFoo} is the {@code foo} that the overlay replaces. Field initialisers never run.
 */
@NullMarked
package dev.covey.web.internal.overlay;

import org.jspecify.annotations.NullMarked;
