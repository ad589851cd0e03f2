package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A class that is no data type, but whose name or annotations the library may ask for: any enum, as it may be one of states; a class
 * that is marked as transient, derived or shareable, or has a stable name; and the label of a system set.
 *
 * @param name its stable name
 * @param constantNames the stable names of an enum's constants
 * @param printed for a record that labels a system set, that record and those that it may hold
 */
public record PlainDeclaration(
        SourceClass source,
        GameClass type,
        String name,
        List<String> constantNames,
        List<AnnotationUse> annotations,
        List<PrintedRecord> printed) {
    /**
     * A record whose text is part of a label's.
     *
     * @param fields its fields in their order, each with the method that reads it; or none if it declares {@code toString}
     */
    public record PrintedRecord(ClassName type, Optional<Map<String, String>> fields) {}
}
