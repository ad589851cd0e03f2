package dev.covey.processor.internal.element;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.ConstantSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** A class, as Java's annotation processing shows it. */
public final class ElementClass extends ElementSymbol<TypeElement> implements ClassSymbol {
    public ElementClass(TypeElement type, ProcessingEnvironment environment) {
        super(type, environment);
    }

    /** Returns the class with a qualified name, if the compiler knows one. */
    public static Optional<ClassSymbol> named(String name, ProcessingEnvironment environment) {
        return Optional.ofNullable(environment.getElementUtils().getTypeElement(name))
                .map(type -> new ElementClass(type, environment));
    }

    /** Returns its {@code @GameSystem} methods. */
    public List<MethodSymbol> systems() {
        return JavaElements.systemsOf(element).stream()
                .<MethodSymbol>map(method -> new ElementMethod(method, environment))
                .toList();
    }

    @Override
    public ClassName className() {
        return ClassName.get(element);
    }

    @Override
    public Kind kind() {
        return switch (element.getKind()) {
            case RECORD -> Kind.RECORD;
            case ENUM -> Kind.ENUM;
            case CLASS -> Kind.CLASS;
            default -> Kind.INTERFACE;
        };
    }

    @Override
    public boolean isSealed() {
        return kind() == Kind.INTERFACE && element.getModifiers().contains(Modifier.SEALED);
    }

    @Override
    public boolean isGeneric() {
        return !element.getTypeParameters().isEmpty();
    }

    @Override
    public boolean isPublic() {
        return JavaElements.isPublic(element);
    }

    @Override
    public List<String> neighbours() {
        return JavaElements.packageElementOf(element).getEnclosedElements().stream()
                .map(each -> each.getSimpleName().toString())
                .toList();
    }

    @Override
    public TypeSymbol type() {
        return symbolOf(element.asType());
    }

    @Override
    public Optional<TypeSymbol> superclass() {
        return element.getSuperclass() instanceof DeclaredType parent
                ? Optional.of(symbolOf(parent))
                : Optional.empty();
    }

    @Override
    public List<TypeSymbol> interfaces() {
        return element.getInterfaces().stream().map(this::symbolOf).toList();
    }

    @Override
    public List<TypeSymbol> variants() {
        return element.getPermittedSubclasses().stream().map(this::symbolOf).toList();
    }

    @Override
    public List<Symbol> constants() {
        return element.getEnclosedElements().stream()
                .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
                .<Symbol>map(constant -> new ElementSymbol<>(constant, environment))
                .toList();
    }

    @Override
    public List<ConstantSymbol> markedDefaults() {
        return ElementFilter.fieldsIn(element.getEnclosedElements()).stream()
                .filter(field -> JavaElements.has(field, "Default"))
                .<ConstantSymbol>map(field -> new ElementConstant(field, environment))
                .toList();
    }

    @Override
    public List<FieldSymbol> fields() {
        return element.getRecordComponents().stream()
                .<FieldSymbol>map(field -> new ElementField(field, environment))
                .toList();
    }

    @Override
    public boolean hasOnlyDefaultedFields() {
        return element.getRecordComponents().isEmpty();
    }

    // Only an implicit constructor is known to do nothing. One in a class file may do anything.
    @Override
    public boolean validates() {
        Types types = environment.getTypeUtils();
        List<? extends RecordComponentElement> fields = element.getRecordComponents();
        return constructors()
                .filter(constructor -> constructor.getParameters().size() == fields.size())
                .filter(constructor -> IntStream.range(0, fields.size())
                        .allMatch(i -> types.isSameType(
                                constructor.getParameters().get(i).asType(),
                                fields.get(i).asType())))
                .noneMatch(
                        constructor -> environment.getElementUtils().getOrigin(constructor) == Elements.Origin.MANDATED
                                || Ecj.supplied(constructor));
    }

    @Override
    public Expression constructor(TypeSymbol use) {
        return Expression.newInstance(use.name());
    }

    @Override
    public boolean hasPlainConstructor(String fromPackage) {
        return !element.getModifiers().contains(Modifier.ABSTRACT)
                && (element.getNestingKind() == NestingKind.TOP_LEVEL
                        || element.getModifiers().contains(Modifier.STATIC))
                && constructors()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty()
                                && JavaElements.isVisible(constructor, fromPackage));
    }

    @Override
    public List<MethodSymbol> abstractMethods() {
        // Each compiler lists all members in an order of its own, and two parents may declare the same method.
        List<String> order = declaredMethods(element)
                .map(method -> method.getSimpleName().toString())
                .toList();
        Set<String> signatures = new HashSet<>();
        return ElementFilter.methodsIn(environment.getElementUtils().getAllMembers(element)).stream()
                .sorted(Comparator.comparingInt(
                        method -> order.indexOf(method.getSimpleName().toString())))
                .filter(method ->
                        method.getModifiers().contains(Modifier.ABSTRACT) && signatures.add(method.toString()))
                .map(this::asMember)
                .toList();
    }

    // A generic parent's method returns what this interface gave it as a type argument.
    private MethodSymbol asMember(ExecutableElement method) {
        ExecutableType member =
                (ExecutableType) environment.getTypeUtils().asMemberOf((DeclaredType) element.asType(), method);
        return new ElementMethod(method, member.getReturnType(), environment);
    }

    private Stream<ExecutableElement> declaredMethods(TypeElement type) {
        Stream<ExecutableElement> inherited = type.getInterfaces().stream()
                .map(parent -> (ElementClass) symbolOf(parent).requireClass(this))
                .flatMap(parent -> declaredMethods(parent.element));
        return Stream.concat(inherited, ElementFilter.methodsIn(type.getEnclosedElements()).stream());
    }

    private Stream<ExecutableElement> constructors() {
        return ElementFilter.constructorsIn(element.getEnclosedElements()).stream();
    }
}
