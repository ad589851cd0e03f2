package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import java.util.function.Function;

/**
 * The public types that the internals have to know, handed down because they cannot name them.
 *
 * @param entityType converts between keys and entity objects
 * @param transientMarker the component that makes an entity transient
 * @param disabledMarker the component that hides an entity from queries
 * @param parentLink the relationship along which events bubble
 * @param describePlain describes a resource class that has no generated code
 */
public record Vocabulary(
        EntityType entityType,
        Class<?> transientMarker,
        Class<?> disabledMarker,
        Class<?> parentLink,
        Function<Class<?>, DataType<?>> describePlain) {}
