package dev.covey.processor.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A class that is no data type, but whose name or annotations the library may ask for: any enum, as it may be one of states; a class
 * that is marked as transient, derived or shareable, or has a stable name; and the label of a system set.
 *
 * @param name its stable name
 * @param constantNames the stable names of an enum's constants
 * @param printedFields the fields of a record that labels a system set and does not declare {@code toString}, in their order and
 *     each with the method that reads it
 */
public record PlainDeclaration(
        SourceClass source,
        GameClass type,
        String name,
        List<String> constantNames,
        List<AnnotationUse> annotations,
        Optional<Map<String, String>> printedFields) {}
