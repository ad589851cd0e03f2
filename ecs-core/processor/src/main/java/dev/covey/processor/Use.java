package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/**
 * A parameter or query method whose type is a component, a resource or an input, or a view of one.
 *
 * @param data the record or class that is stored
 * @param declared the type as the game wrote it
 */
record Use(TypeElement data, ClassName declared, Form form, boolean optional) {
    /** Returns the use that a type stands for, or nothing if it is not data. */
    static Optional<Use> of(TypeMirror type, Element on, Elements elements) {
        if (!(type instanceof DeclaredType declaredType)) {
            return Optional.empty();
        }
        TypeElement element = (TypeElement) declaredType.asElement();
        ClassName name = ClassName.get(element);
        boolean optional = Mirrors.isNullable(on, type);
        if (Role.COMPONENT.marks(element) || Role.RESOURCE.marks(element) || Role.INPUT.marks(element)) {
            return Optional.of(new Use(element, name, formOf(element, on, elements), optional));
        }
        Form form = Form.REF;
        for (TypeMirror parent = element.getSuperclass();
                parent instanceof DeclaredType known;
                parent = ((TypeElement) known.asElement()).getSuperclass()) {
            if (Mirrors.is(known, Api.VIEW)) {
                return Optional.of(
                        new Use(Mirrors.declared(known.getTypeArguments().get(0), on), name, form, optional));
            }
            form = Form.MUT;
        }
        return Optional.empty();
    }

    boolean isComponent() {
        return Role.COMPONENT.marks(data);
    }

    /** Returns whether it can write. An object that Covey cannot look into may be altered by whoever holds it. */
    boolean writes() {
        return form == Form.MUT || form == Form.HANDWRITTEN || (form == Form.OBJECT && isComponent());
    }

    boolean isView() {
        return form != Form.VALUE && form != Form.OBJECT;
    }

    /** Returns whether its row in its column has to be looked up. */
    boolean needsLookup() {
        return optional || DataModel.isSparse(data);
    }

    TypeName columnType() {
        return switch (form) {
            case HANDWRITTEN -> ParameterizedTypeName.get(Api.spi("ViewColumn"), declared);
            case OBJECT -> ParameterizedTypeName.get(Api.COLUMN, declared);
            default -> Sources.columnsOf(data);
        };
    }

    CodeBlock newView(String column) {
        return form == Form.HANDWRITTEN
                ? CodeBlock.of("$L.newView()", column)
                : CodeBlock.of("new $T($L)", declared, column);
    }

    /** Returns an expression for the value or the view at a row, which is negative if an optional one is absent. */
    CodeBlock at(String column, CodeBlock view, String row) {
        CodeBlock present =
                isView() ? CodeBlock.of("$L.aim($L, $L)", column, view, row) : CodeBlock.of("$L.get($L)", column, row);
        return optional ? CodeBlock.of("$L < 0 ? null : $L", row, present) : present;
    }

    private static Form formOf(TypeElement data, Element on, Elements elements) {
        if (DataModel.isHandwritten(data)) {
            return Form.HANDWRITTEN;
        }
        if (elements.getTypeElement(Mirrors.companion(data, "_Type").canonicalName()) == null) {
            throw Fault.unresolved(
                    on, data.getSimpleName() + " has no generated code. Run ecs-processor where it is compiled.");
        }
        return elements.getTypeElement(Sources.columnsOf(data).canonicalName()) == null ? Form.OBJECT : Form.VALUE;
    }

    enum Form {
        VALUE,
        REF,
        MUT,
        HANDWRITTEN,
        OBJECT
    }
}
