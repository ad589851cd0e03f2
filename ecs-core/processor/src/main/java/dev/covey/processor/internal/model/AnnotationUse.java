package dev.covey.processor.internal.model;

import java.util.Map;

/**
 * An annotation that is kept at run time, whoever declared it. The generated description carries these, so that a module such
 * as net finds its own annotations with no reflection, and without the processor knowing them.
 *
 * @param type the annotation's binary name
 * @param members every member, defaults included: a box, a string, a list or another annotation. An enum constant or a class is
 *     given by its name, as generated code may not be allowed to see it.
 */
public record AnnotationUse(String type, Map<String, Object> members) {}
