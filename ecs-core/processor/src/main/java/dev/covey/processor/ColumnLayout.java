package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A record flattened into arrays, and the code that reads and writes its parts. */
final class ColumnLayout {
    private final NameAllocator names = new NameAllocator();
    private final List<Part> leaves = new ArrayList<>();
    private final Part root;

    ColumnLayout(Shape.Struct struct) {
        Stream.of("row", "value", "columns", "target", "targetRow", "other", "arrays")
                .forEach(names::newName);
        root = flatten(new Shape.Member("value", "", struct), "", "");
    }

    Part root() {
        return root;
    }

    List<Part> leaves() {
        return leaves;
    }

    /** Returns whether there is exactly one entity, and no part that could hold more. */
    boolean hasOneEntity() {
        List<Shape> holders = leaves.stream()
                .map(Part::shape)
                .filter(shape -> !(shape instanceof Shape.Scalar || shape instanceof Shape.Constants))
                .toList();
        return holders.size() == 1 && holders.get(0) instanceof Shape.EntityHandle;
    }

    /** Returns an expression for a part's value at {@code row}. {@code owner} qualifies the arrays. */
    static CodeBlock read(Part part, String owner) {
        if (part.shape() instanceof Shape.Struct struct) {
            return CodeBlock.of(
                    "new $T($L)",
                    struct.javaType(),
                    part.parts().stream().map(inner -> read(inner, owner)).collect(CodeBlock.joining(", ")));
        }
        CodeBlock element = CodeBlock.of("$L$L[row]", owner, part.array());
        if (part.shape() instanceof Shape.Constants) {
            return CodeBlock.of("$L$L[$L]", owner, part.constants(), element);
        } else if (part.shape() instanceof Shape.EntityHandle) {
            return CodeBlock.of("$T.fromBits($L)", Api.ENTITY, element);
        }
        return part.elementType().isPrimitive()
                ? element
                : CodeBlock.of("$L$L", ValueTypeCode.castTo(part.shape().javaType()), element);
    }

    /** Adds the statements that check a value and put what goes into each array in a local variable. */
    static void prepare(Part part, CodeBlock value, String owner, CodeBlock.Builder code) {
        CodeBlock present = CodeBlock.of("$Lpresent($S, $L)", owner, part.path(), value);
        if (part.shape() instanceof Shape.Struct struct) {
            // The whole record is never null here, and leaving out the check keeps plain writes small enough to inline.
            boolean whole = part.path().isEmpty();
            if (!whole) {
                code.addStatement("$T $L = $L", struct.javaType(), part.local(), present);
            }
            part.parts()
                    .forEach(inner -> prepare(
                            inner,
                            CodeBlock.of("$L.$L()", whole ? value : part.local(), inner.javaName()),
                            owner,
                            code));
        } else if (part.shape() instanceof Shape.Constants) {
            code.addStatement("int $L = $L.ordinal()", part.local(), present);
        } else if (part.shape() instanceof Shape.EntityHandle) {
            code.addStatement("long $L = $Lstorable($L, $L.toBits())", part.local(), owner, part.index(), present);
        } else if (part.elementType().isPrimitive()) {
            code.addStatement("$T $L = $L", part.elementType(), part.local(), value);
        } else {
            code.addStatement("$T $L = $Lfrozen($L, row, $L)", Object.class, part.local(), owner, part.index(), value);
        }
    }

    /** Adds the statements that store what {@link #prepare} left in local variables. */
    static void store(Part part, String owner, CodeBlock.Builder code) {
        if (part.shape() instanceof Shape.Struct) {
            part.parts().forEach(inner -> store(inner, owner, code));
        } else {
            code.addStatement("$L$L[row] = $L", owner, part.array(), part.local());
        }
    }

    private Part flatten(Shape.Member member, String path, String identifier) {
        String local = names.newName(identifier.isEmpty() ? "whole" : identifier);
        if (member.shape() instanceof Shape.Struct struct) {
            List<Part> parts = new ArrayList<>();
            for (Shape.Member inner : struct.members) {
                String name = inner.javaName();
                parts.add(flatten(
                        inner,
                        path.isEmpty() ? name : path + "." + name,
                        identifier.isEmpty()
                                ? name
                                : identifier + Character.toUpperCase(name.charAt(0)) + name.substring(1)));
            }
            return new Part(member.javaName(), path, struct, local, "", "", -1, parts);
        }
        leaves.add(new Part(
                member.javaName(),
                path,
                member.shape(),
                local,
                names.newName(identifier + "Values"),
                names.newName(identifier + "Constants"),
                leaves.size(),
                List.of()));
        return leaves.get(leaves.size() - 1);
    }

    /** A record with its parts, or a leaf with its array. */
    record Part(
            String javaName,
            String path,
            Shape shape,
            String local,
            String array,
            String constants,
            int index,
            List<Part> parts) {
        TypeName elementType() {
            if (shape instanceof Shape.Constants) {
                return TypeName.INT;
            } else if (shape instanceof Shape.EntityHandle) {
                return TypeName.LONG;
            }
            return shape.javaType().isPrimitive() ? shape.javaType() : ClassName.OBJECT;
        }
    }
}
