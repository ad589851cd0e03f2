package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What the processor knows of a field's type. It mirrors the library's {@code ValueType}. */
sealed interface Shape {
    TypeName javaType();

    /** A primitive, its box, or a string. {@code constant} names it in {@code ScalarType}. */
    record Scalar(TypeName javaType, String constant) implements Shape {}

    record EntityHandle(TypeName javaType) implements Shape {}

    record Constants(ClassName javaType, String name, List<String> constantNames) implements Shape {}

    record Variants(ClassName javaType, String name, List<Shape> variants) implements Shape {}

    /** A collection. {@code factory} names the method of {@code CollectionType} that describes it. */
    record Sequence(TypeName javaType, String factory, Shape element) implements Shape {}

    record Mapping(TypeName javaType, Shape key, Shape value) implements Shape {}

    record Coded(TypeName javaType, String name, ClassName codec) implements Shape {}

    record Member(String javaName, String stableName, Shape shape) {}

    /** A record. It is a class because its members are filled in later, and may lead back to it. */
    final class Struct implements Shape {
        final TypeElement element;
        final List<Member> members = new ArrayList<>();
        final @Nullable String defaultField;
        final boolean validates;

        Struct(TypeElement element, @Nullable String defaultField, boolean validates) {
            this.element = element;
            this.defaultField = defaultField;
            this.validates = validates;
        }

        @Override
        public ClassName javaType() {
            return ClassName.get(element);
        }
    }
}
