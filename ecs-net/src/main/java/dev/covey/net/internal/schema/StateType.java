package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;

/**
 * A replicated component or resource.
 *
 * @param id its place among this side's state types, which are sorted by name
 * @param quantized its form for most clients
 * @param exact its form for a client that predicts it
 */
public record StateType(int id, DataType<?> type, Rule rule, Form quantized, Form exact) {
    public Class<?> javaClass() {
        return type.javaClass();
    }

    public boolean isResource() {
        return type.is(Trait.RESOURCE);
    }

    public boolean isRelationship() {
        return type.is(Trait.RELATIONSHIP);
    }

    /** Who gets a component. Each takes in those before it. */
    public enum Audience {
        EVERYONE,
        OWNER,
        PREDICTOR
    }

    /** Who gets a type, and how often. */
    public record Rule(Audience audience, boolean once, int everyTicks) {}
}
