/**
 * Functions that give the same bits on every platform. {@link dev.covey.ecs.math.PortableMath} is all of the API.
 *
 * <p>The code uses only what IEEE 754 defines exactly: the four operations, comparisons, conversions and bit patterns.
 * So the order of its operations is part of every digest that depends on it, and may never change.
 *
 * <p>The {@code double} sine, cosine, arc tangent and logarithm follow the method and coefficients of Sun's fdlibm, which
 * defines {@link StrictMath}, so that they keep its bits. A {@code float} function is a short polynomial in
 * {@code double}, rounded once.
 */
@NullMarked
package dev.covey.ecs.math;

import org.jspecify.annotations.NullMarked;
