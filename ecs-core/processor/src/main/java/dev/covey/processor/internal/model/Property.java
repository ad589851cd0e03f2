package dev.covey.processor.internal.model;

/**
 * A field as a property of its views: a getter and a setter, from which Kotlin makes {@code position.x += 1}.
 *
 * @param isNullable whether null stands for the empty value of a field that is stored as an {@code Optional}
 */
public record Property(String getter, String setter, boolean isNullable) {}
