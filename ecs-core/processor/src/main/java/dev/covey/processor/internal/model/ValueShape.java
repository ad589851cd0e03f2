package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The type of a stored value. It mirrors core's {@code ValueType}, which the generated code builds from it. A name is a stable name. */
public sealed interface ValueShape {
    TypeName javaType();

    /** A primitive, its box, or a string. {@code constant} names it in {@code ScalarType}. */
    record ScalarShape(TypeName javaType, String constant) implements ValueShape {}

    /** An {@code Entity}. */
    record EntityShape(TypeName javaType) implements ValueShape {}

    /** A class of the JDK with no parts, such as {@code UUID}. {@code constant} names it in {@code StandardType}. */
    record StandardShape(TypeName javaType, String constant) implements ValueShape {
        public boolean isMutable() {
            return constant.equals("BIT_SET");
        }

        /** Returns whether any instance can be stored as it is, with no copy and no limit to check. */
        public boolean isAlwaysStored() {
            return !isMutable() && !constant.startsWith("BIG_");
        }
    }

    /** An enum, with its constants in declaration order, and the constant or static field that has {@code @Default}. */
    record EnumShape(ClassName javaType, String name, List<String> constantNames, Optional<CodeBlock> markedDefault)
            implements ValueShape {}

    /** A sealed interface, with the records and enums at the ends of its hierarchy. */
    record SealedShape(ClassName javaType, String name, List<ValueShape> variants) implements ValueShape {}

    /** A list, a set or an optional. */
    record CollectionShape(TypeName javaType, Container container, ValueShape element) implements ValueShape {}

    /** A map. */
    record MapShape(TypeName javaType, Container container, ValueShape key, ValueShape value) implements ValueShape {}

    /** A class with a codec, and an expression that gives the codec. */
    record CodedShape(TypeName javaType, String name, CodeBlock codec) implements ValueShape {}

    /** A class that is held by reference and never looked into. */
    record OpaqueShape(TypeName javaType, String name) implements ValueShape {}

    /** A bundle. It is only ever taken apart, so its fields are opaque and it has no column. */
    record BundleShape(ClassName javaType, String name, Expression constructor, List<FieldShape> fields)
            implements ValueShape {}

    /** A field of a record. Its getter takes a value of the record. */
    record FieldShape(
            String javaName,
            String stableName,
            ValueShape shape,
            Expression getter,
            Optional<Property> property,
            List<AnnotationUse> annotations,
            SourceLocation location) {}

    /**
     * A record. Its fields may lead back to it through a collection or a sealed interface. So they are added after it is
     * created, and it compares by identity.
     */
    final class RecordShape implements ValueShape {
        private final TypeName javaType;
        private final String name;
        private final Construction construction;
        private final List<AnnotationUse> annotations;
        private final List<FieldShape> fields = new ArrayList<>();

        public RecordShape(TypeName javaType, String name, Construction construction, List<AnnotationUse> annotations) {
            this.javaType = javaType;
            this.name = name;
            this.construction = construction;
            this.annotations = annotations;
        }

        public void add(FieldShape field) {
            fields.add(field);
        }

        @Override
        public TypeName javaType() {
            return javaType;
        }

        /** Returns its class, without the type arguments that each use of a generic record has. */
        public ClassName rawType() {
            return javaType instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) javaType;
        }

        public boolean isGeneric() {
            return javaType instanceof ParameterizedTypeName;
        }

        public String name() {
            return name;
        }

        public Construction construction() {
            return construction;
        }

        /** Returns whether its constructor may refuse or alter values, so that every write must go through it. */
        public boolean validates() {
            return construction.validates();
        }

        public List<AnnotationUse> annotations() {
            return annotations;
        }

        public List<FieldShape> fields() {
            return Collections.unmodifiableList(fields);
        }

        /** Returns whether it holds itself through records alone. No such value exists, and flattening it would never end. */
        public boolean holdsItself() {
            return holds(this, new HashSet<>());
        }

        private boolean holds(RecordShape wanted, Set<RecordShape> seen) {
            return fields.stream()
                    .anyMatch(field -> field.shape() instanceof RecordShape inner
                            && (inner == wanted || (seen.add(inner) && inner.holds(wanted, seen))));
        }
    }
}
