/** Small tools that know nothing of the rest: hashing, text and slot arrays. */
@NullMarked
package dev.covey.ecs.internal.base;

import org.jspecify.annotations.NullMarked;
