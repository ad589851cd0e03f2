package dev.covey.ecs;

/**
 * A name for people, shown in dumps. It need not be unique.
 *
 * @param value the name
 */
@Component
public record Name(String value) {}
