package dev.covey.net.internal.schema;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;

/**
 * A replicated component or resource.
 *
 * @param id its place among this side's state types, which are sorted by name
 * @param quantized its form for most clients
 * @param exact its form for a client that predicts it
 */
public record StateType(int id, TypeHandle<?> handle, Rule rule, WireForm quantized, WireForm exact) {
    public DataType<?> type() {
        return handle.type();
    }

    public boolean isResource() {
        return type().is(Trait.RESOURCE);
    }

    public boolean isRelationship() {
        return type().is(Trait.RELATIONSHIP);
    }

    public boolean isLink() {
        return type().is(Trait.LINK);
    }

    /** Returns whether the order of its sources is sent. Pairs are listed by their ends, and need none. */
    public boolean keepsOrder() {
        return isRelationship() && !isLink();
    }

    /** Returns the target in a value of a relationship or link type. */
    public Entity targetOf(Object value) {
        return (Entity) type().toColumns(value)[type().entityColumn()];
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
