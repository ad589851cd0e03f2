package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The parameter types through which a system reaches something other than its entity's components. */
@SuppressWarnings("ImmutableEnumChecker") // ClassName is immutable, and only lacks the annotation.
enum Service {
    WORLD("World", false),
    COMMANDS("Commands", false),
    QUERY("Query", true),
    RES("Res", true),
    RES_MUT("ResMut", false),
    LOCAL("Local", true),
    SCRATCH("Scratch", true),
    MESSAGE_READER("MessageReader", true),
    MESSAGE_WRITER("MessageWriter", false),
    REMOVED_COMPONENTS("RemovedComponents", true),
    RELATIONS("Relations", true),
    INPUTS("Inputs", true),
    STATE("State", true),
    NEXT_STATE("NextState", false);

    private final ClassName type;
    private final boolean allowedInConditions;

    Service(String simpleName, boolean allowedInConditions) {
        type = Api.root(simpleName);
        this.allowedInConditions = allowedInConditions;
    }

    static Optional<Service> of(TypeMirror type) {
        return Stream.of(values())
                .filter(service -> Mirrors.is(type, service.type))
                .findFirst();
    }

    boolean isAllowedInConditions() {
        return allowedInConditions;
    }

    /** Returns an expression for the library's description of a parameter of this type. */
    CodeBlock describe(VariableElement parameter, String user, Shapes shapes, ValueTypeCode valueTypes) {
        String name = Mirrors.stableName(parameter);
        if (this == WORLD || this == COMMANDS) {
            return simple(name(), name, type);
        }
        List<? extends TypeMirror> arguments = ((DeclaredType) parameter.asType()).getTypeArguments();
        if (arguments.isEmpty()) {
            throw new Fault(parameter, user + " takes a raw " + type.simpleName() + ". Give it its type argument.");
        }
        TypeElement subject = Mirrors.declared(arguments.get(0), parameter);
        Mirrors.requireVisible(subject, Mirrors.packageOf(parameter), parameter);
        check(subject, parameter, user);
        return switch (this) {
            case QUERY ->
                CodeBlock.of(
                        "$T.query($S, $T.class, $L)",
                        Api.PARAMETER,
                        name,
                        ClassName.get(subject),
                        new Filters(parameter, user).spec(List.of()));
            case LOCAL ->
                holder(
                        parameter,
                        subject,
                        shapes.tryOf(arguments.get(0), parameter).orElse(null),
                        user,
                        valueTypes);
            case SCRATCH -> holder(parameter, subject, null, user, valueTypes);
            default -> simple(name(), name, ClassName.get(subject));
        };
    }

    static CodeBlock simple(String role, String name, ClassName subject) {
        return CodeBlock.of("$1T.of($1T.Role.$2L, $3S, $4T.class)", Api.PARAMETER, role, name, subject);
    }

    private void check(TypeElement subject, VariableElement parameter, String user) {
        CharSequence name = subject.getSimpleName();
        switch (this) {
            case MESSAGE_READER -> Role.MESSAGE.require(subject, parameter, user + " reads");
            case MESSAGE_WRITER -> Role.MESSAGE.require(subject, parameter, user + " sends");
            case REMOVED_COMPONENTS -> Role.COMPONENT.require(subject, parameter, user + " reads removals of");
            case INPUTS -> Role.INPUT.require(subject, parameter, user + " reads");
            case QUERY ->
                require(
                        Mirrors.has(subject, "QueryData"),
                        parameter,
                        user + " queries " + name
                                + ", which is not query data. Declare an interface with @QueryData whose methods return the components.");
            case RELATIONS ->
                require(
                        Mirrors.has(subject, "Relationship"),
                        parameter,
                        user + " follows " + name + ", which is not a relationship. Add @Relationship to it.");
            case RES, RES_MUT -> {
                require(
                        !DataModel.isHandwritten(subject),
                        parameter,
                        user + " wraps " + name + ", which is its own view. Take " + name + " itself.");
                require(
                        this == RES || DataModel.isMutable(subject),
                        parameter,
                        user + " writes " + name + ", which is immutable.");
                if (Role.COMPONENT.marks(subject)
                        || (subject.getKind() == ElementKind.RECORD
                                && Stream.of("Derived", "Shareable", "Transient")
                                        .noneMatch(mark -> Mirrors.has(subject, mark)))) {
                    Role.RESOURCE.require(subject, parameter, user + " takes");
                }
            }
            default -> {}
        }
    }

    private CodeBlock holder(
            VariableElement parameter,
            TypeElement subject,
            @Nullable Shape shape,
            String user,
            ValueTypeCode valueTypes) {
        boolean constructed = shape == null || shape instanceof Shape.Coded;
        require(
                !constructed || Mirrors.hasPlainConstructor(subject, Mirrors.packageOf(parameter)),
                parameter,
                user + " takes " + type.simpleName() + "<" + subject.getSimpleName()
                        + ">, which Covey cannot make. Give that class a visible constructor with no parameters.");
        return CodeBlock.of(
                "$1T.holder($1T.Role.$2L, $3S, $4T.class, $5L, $6L)",
                Api.PARAMETER,
                name(),
                Mirrors.stableName(parameter),
                ClassName.get(subject),
                shape == null ? "null" : valueTypes.of(shape),
                constructed ? CodeBlock.of("$T::new", ClassName.get(subject)) : "null");
    }

    private static void require(boolean holds, Element on, String otherwise) {
        if (!holds) {
            throw new Fault(on, otherwise);
        }
    }
}
