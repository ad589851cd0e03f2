package dev.covey.ecs.internal.schedule;

import java.util.function.BooleanSupplier;

/** A run condition, bound to a world. It is tested on the app's thread. */
public record Gate(BooleanSupplier test, Needs needs) {}
