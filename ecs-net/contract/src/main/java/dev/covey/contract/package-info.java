/** Tests for your own implementations of Covey's interfaces. */
@NullMarked
package dev.covey.contract;

import org.jspecify.annotations.NullMarked;
