package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.Container;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.CodedShape;
import dev.covey.processor.internal.model.ValueShape.CollectionShape;
import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.MapShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import dev.covey.processor.internal.model.ValueShape.SealedShape;
import dev.covey.processor.internal.model.ValueShape.StandardShape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A record flattened into arrays, or an enum in one, and the code that reads and writes its parts. The leaves are in the order of core's
 * {@code DataType.columns()}, depth first, because the library hands the arrays over by that index.
 *
 * <p>A write has two steps: {@link #prepare} may throw, and {@link #store} cannot. So a refused value leaves its row as it was.
 */
final class ColumnLayout {
    // Classes with a codec that need no defensive copy.
    private static final Pattern IMMUTABLE = Pattern.compile("java\\.(time|math)\\..*|java\\.util\\.UUID");

    private final NameAllocator names = new NameAllocator();
    private final List<Part> leaves = new ArrayList<>();
    private final Part root;

    ColumnLayout(ValueShape shape) {
        Stream.of("row", "value", "columns", "target", "targetRow", "other", "arrays")
                .forEach(names::newName);
        root = flatten("value", shape, "", shape instanceof RecordShape ? "" : "constant");
    }

    Part root() {
        return root;
    }

    List<Part> leaves() {
        return leaves;
    }

    /** Returns whether any record that is flattened here has a constructor that every write must go through. */
    static boolean validates(Part part) {
        return part.shape() instanceof RecordShape record
                && (record.validates() || part.parts().stream().anyMatch(ColumnLayout::validates));
    }

    /** Returns the statements that return a part's value at {@code row}. {@code owner} qualifies the arrays. */
    static CodeBlock read(Part part, String owner) {
        return returning(part, owner, "copyOf");
    }

    /** Does what {@link #read} does, for a caller that may change mutable objects in place. */
    static CodeBlock readForWriting(Part part, String owner) {
        return returning(part, owner, "lend");
    }

    private static CodeBlock returning(Part part, String owner, String ofMutable) {
        CodeBlock.Builder code = CodeBlock.builder();
        CodeBlock value = read(part, owner, ofMutable, code);
        return code.addStatement("return $L", value).build();
    }

    // JDK 17 keeps an inner object off the heap only if all fields are at hand before the outer one is made.
    private static CodeBlock read(Part part, String owner, String ofMutable, CodeBlock.Builder before) {
        if (part.shape() instanceof RecordShape record) {
            boolean nests = part.parts().stream()
                    .anyMatch(inner -> inner.shape() instanceof RecordShape || inner.shape() instanceof EntityShape);
            List<CodeBlock> fields = new ArrayList<>();
            for (Part inner : part.parts()) {
                CodeBlock value = read(inner, owner, ofMutable, before);
                if (nests) {
                    before.addStatement("$T $L = $L", inner.shape().javaType(), inner.local(), value);
                    value = CodeBlock.of("$L", inner.local());
                }
                fields.add(value);
            }
            return record.construction().constructor().of(fields);
        }
        CodeBlock element = part.isMutable()
                ? CodeBlock.of("$L$L($L, row)", owner, ofMutable, part.index())
                : CodeBlock.of("$L$L[row]", owner, part.array());
        if (part.shape() instanceof EnumShape) {
            return CodeBlock.of("$L$L[$L]", owner, part.constants(), element);
        } else if (part.shape() instanceof EntityShape) {
            return CodeBlock.of("$T.fromBits($L)", CoreNames.ENTITY, element);
        }
        return part.elementType().isPrimitive()
                ? element
                : CodeBlock.of("$L$L", ValueTypeCode.castTo(part.shape().javaType()), element);
    }

    /** Adds the statements that check a value and put what goes into each array in a local variable. */
    static void prepare(Part part, CodeBlock value, String owner, CodeBlock.Builder code) {
        CodeBlock present = CodeBlock.of("$Lpresent($S, $L)", owner, part.path(), value);
        if (part.shape() instanceof RecordShape record) {
            // The whole record is never null here, and leaving out the check keeps plain writes small enough to inline.
            boolean whole = part.path().isEmpty();
            if (!whole) {
                code.addStatement("$T $L = $L", record.javaType(), part.local(), present);
            }
            CodeBlock holder = whole ? value : CodeBlock.of("$L", part.local());
            for (int i = 0; i < part.parts().size(); i++) {
                prepare(part.parts().get(i), record.fields().get(i).getter().of(holder), owner, code);
            }
        } else if (part.shape() instanceof EnumShape) {
            code.addStatement("int $L = $L.ordinal()", part.local(), present);
        } else if (part.shape() instanceof EntityShape) {
            code.addStatement("long $L = $Lstorable($L, $L.toBits())", part.local(), owner, part.index(), present);
        } else if (part.elementType().isPrimitive()) {
            // A generic record's field is a box.
            code.addStatement(
                    "$T $L = $L",
                    part.elementType(),
                    part.local(),
                    part.shape().javaType().isPrimitive() ? value : present);
        } else {
            code.addStatement("$T $L = $Lfrozen($L, row, $L)", Object.class, part.local(), owner, part.index(), value);
        }
    }

    /** Adds the statements that store what {@link #prepare} left in local variables. */
    static void store(Part part, String owner, CodeBlock.Builder code) {
        if (part.shape() instanceof RecordShape) {
            part.parts().forEach(inner -> store(inner, owner, code));
        } else {
            code.addStatement("$L$L[row] = $L", owner, part.array(), part.local());
        }
    }

    /** Returns whether a shape passes a test, or any that it holds does. */
    private static boolean holds(ValueShape shape, Predicate<ValueShape> test, Set<RecordShape> seen) {
        if (test.test(shape)) {
            return true;
        } else if (shape instanceof RecordShape record) {
            return seen.add(record) && record.fields().stream().anyMatch(member -> holds(member.shape(), test, seen));
        } else if (shape instanceof SealedShape sealed) {
            return sealed.variants().stream().anyMatch(variant -> holds(variant, test, seen));
        } else if (shape instanceof CollectionShape sequence) {
            return holds(sequence.element(), test, seen);
        }
        return shape instanceof MapShape map && (holds(map.key(), test, seen) || holds(map.value(), test, seen));
    }

    private static boolean isMutable(ValueShape shape) {
        return (shape instanceof CollectionShape sequence
                        && sequence.container().isMutable())
                || (shape instanceof MapShape map && map.container().isMutable())
                || (shape instanceof StandardShape standard && standard.isMutable())
                || (shape instanceof CodedShape
                        && !IMMUTABLE.matcher(shape.javaType().toString()).matches());
    }

    private static boolean isLinked(ValueShape shape) {
        return (shape instanceof CollectionShape sequence && sequence.container() == Container.LINKED_SET)
                || (shape instanceof MapShape map && map.container() == Container.LINKED_MAP);
    }

    private Part flatten(String javaName, ValueShape shape, String path, String identifier) {
        String local = names.newName(identifier.isEmpty() ? "whole" : identifier);
        if (shape instanceof RecordShape record) {
            List<Part> parts = new ArrayList<>();
            for (FieldShape inner : record.fields()) {
                String name = inner.javaName();
                parts.add(flatten(
                        name,
                        inner.shape(),
                        path.isEmpty() ? name : path + "." + name,
                        identifier.isEmpty()
                                ? name
                                : identifier + Character.toUpperCase(name.charAt(0)) + name.substring(1)));
            }
            return new Part(javaName, path, record, local, "", "", -1, parts);
        }
        leaves.add(new Part(
                javaName,
                path,
                shape,
                local,
                names.newName(identifier + "Values"),
                names.newName(identifier + "Constants"),
                leaves.size(),
                List.of()));
        return leaves.get(leaves.size() - 1);
    }

    /**
     * A record with its parts, or a leaf with its array.
     *
     * @param path the way to it from the whole value, as errors show it
     * @param local the variable that holds it between {@code prepare} and {@code store}
     * @param constants the field that holds an enum's constants
     */
    record Part(
            String javaName,
            String path,
            ValueShape shape,
            String local,
            String array,
            String constants,
            int index,
            List<Part> parts) {
        /** Returns whether it can hold an object that a game can change in place. */
        boolean isMutable() {
            return holds(shape, ColumnLayout::isMutable, new HashSet<>());
        }

        /** Returns whether it can hold a set or map whose order counts, although {@code equals} overlooks it. */
        boolean keepsOrder() {
            return holds(shape, ColumnLayout::isLinked, new HashSet<>());
        }

        TypeName elementType() {
            if (shape instanceof EnumShape) {
                return TypeName.INT;
            } else if (shape instanceof EntityShape) {
                return TypeName.LONG;
            }
            TypeName type = shape.javaType();
            return type.isPrimitive() || (shape instanceof ScalarShape && type.isBoxedPrimitive())
                    ? type.unbox()
                    : ClassName.OBJECT;
        }
    }
}
