package dev.covey.processor.internal.model;

import java.util.List;

/**
 * The default values of a constructor's parameters. One may depend on the arguments before it, so only the constructor knows them.
 *
 * @param places the fields that have one
 * @param completion makes a value from an array of its fields, in which null stands for a default
 */
public record FieldDefaults(List<Integer> places, Expression completion) {}
