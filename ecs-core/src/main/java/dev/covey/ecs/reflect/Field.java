package dev.covey.ecs.reflect;

/**
 * A named part of a value: a record's field, or one column of a {@link DataType}.
 *
 * @param name the stable name; for a column of a nested record, the path to it, such as {@code bounds.min.x}
 * @param type the type of its values
 */
public record Field(String name, ValueType type) {}
