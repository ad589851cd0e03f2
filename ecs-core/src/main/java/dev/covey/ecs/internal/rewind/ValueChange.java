package dev.covey.ecs.internal.rewind;

import org.jspecify.annotations.Nullable;

/** A place's values at two moments. */
record ValueChange(@Nullable Object before, @Nullable Object after) {}
