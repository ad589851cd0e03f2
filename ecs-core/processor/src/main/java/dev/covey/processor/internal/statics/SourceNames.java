package dev.covey.processor.internal.statics;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WildcardTree;
import dev.covey.processor.internal.element.JavaElements;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.ReferenceType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names in the method bodies of one class. The compiler does that only after processing, when it is too late
 * to write code. A type that cannot be worked out is null.
 */
final class SourceNames {
    private final TypeElement scope;
    private final CompilationUnitTree unit;
    private final Elements elements;
    private final Types types;
    private final Map<TypeElement, Map<String, List<Element>>> members = new HashMap<>();

    SourceNames(TypeElement scope, CompilationUnitTree unit, ProcessingEnvironment environment) {
        this.scope = scope;
        this.unit = unit;
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
    }

    TypeElement scope() {
        return scope;
    }

    Optional<String> binaryName(@Nullable TypeMirror type) {
        return classOf(type).map(element -> elements.getBinaryName(element).toString());
    }

    /** Returns the type that a tree names. */
    @Nullable
    TypeMirror type(@Nullable Tree tree) {
        if (tree instanceof PrimitiveTypeTree primitive
                && primitive.getPrimitiveTypeKind().isPrimitive()) {
            return types.getPrimitiveType(primitive.getPrimitiveTypeKind());
        } else if (tree instanceof AnnotatedTypeTree annotated) {
            return type(annotated.getUnderlyingType());
        } else if (tree instanceof WildcardTree wildcard) {
            return type(wildcard.getBound());
        } else if (tree instanceof ArrayTypeTree array) {
            TypeMirror component = type(array.getType());
            return component == null ? null : types.getArrayType(component);
        } else if (tree instanceof ParameterizedTypeTree generic) {
            return parameterized(generic);
        }
        return named(tree).map(element -> types.erasure(element.asType())).orElse(null);
    }

    /** Returns the class whose member a simple name is: one that encloses the code, or one that is imported statically. */
    Optional<TypeElement> ownerOf(Name name, Predicate<Element> isOfKind) {
        Stream<TypeElement> imported = imports(name, true).flatMap(owner -> qualified(owner).stream());
        return Stream.concat(enclosing(), imported)
                .filter(owner -> members(owner, name).anyMatch(isOfKind))
                .findFirst();
    }

    Stream<Element> members(@Nullable TypeMirror owner, Name name) {
        return classOf(owner).stream().flatMap(element -> members(element, name));
    }

    /** Returns a field's type or a method's result, with the owner's type arguments put in. */
    TypeMirror typeOf(Element member, @Nullable TypeMirror owner) {
        boolean inherits = owner instanceof DeclaredType
                && types.isSubtype(
                        types.erasure(owner),
                        types.erasure(JavaElements.ownerOf(member).asType()));
        TypeMirror type = inherits && owner instanceof DeclaredType declared
                ? types.asMemberOf(declared, member)
                : member.asType();
        return type instanceof ExecutableType method ? method.getReturnType() : type;
    }

    /** Returns the type of an array's or a collection's elements, or of a map's values. */
    static @Nullable TypeMirror elementOf(@Nullable TypeMirror container) {
        if (container instanceof DeclaredType declared
                && !declared.getTypeArguments().isEmpty()) {
            return declared.getTypeArguments().get(declared.getTypeArguments().size() - 1);
        }
        return container instanceof ArrayType array ? array.getComponentType() : null;
    }

    private Optional<TypeElement> classOf(@Nullable TypeMirror type) {
        if (type instanceof WildcardType wildcard) {
            return classOf(wildcard.getExtendsBound());
        } else if (type instanceof TypeVariable variable) {
            return classOf(types.erasure(variable));
        }
        return type instanceof DeclaredType declared && type.getKind() == TypeKind.DECLARED
                ? Optional.of((TypeElement) declared.asElement())
                : Optional.empty();
    }

    private @Nullable TypeMirror parameterized(ParameterizedTypeTree generic) {
        TypeElement raw = named(generic.getType()).orElse(null);
        TypeMirror[] arguments = generic.getTypeArguments().stream()
                .map(this::type)
                .filter(argument -> argument instanceof ReferenceType)
                .toArray(TypeMirror[]::new);
        boolean isWhole = raw != null
                && arguments.length == raw.getTypeParameters().size()
                && (!raw.getNestingKind().isNested() || raw.getModifiers().contains(Modifier.STATIC));
        return isWhole ? types.getDeclaredType(raw, arguments) : type(generic.getType());
    }

    private Optional<TypeElement> named(@Nullable Tree tree) {
        if (tree instanceof MemberSelectTree select) {
            return named(select.getExpression())
                    .flatMap(outer -> memberType(outer, select.getIdentifier()))
                    .or(() -> qualified(select.toString()));
        } else if (!(tree instanceof IdentifierTree identifier)) {
            return Optional.empty();
        } else {
            Name name = identifier.getName();
            String home = JavaElements.packageOf(scope);
            Stream<String> candidates = Stream.of(
                            imports(name, false).filter(prefix -> isImportedByName(prefix + "." + name)),
                            Stream.of(home),
                            imports(name, false),
                            Stream.of("java.lang"))
                    .flatMap(prefixes -> prefixes)
                    .map(prefix -> prefix.isEmpty() ? name.toString() : prefix + "." + name);
            return Stream.concat(
                            enclosing().flatMap(outer -> memberType(outer, name).stream()),
                            candidates.flatMap(candidate -> qualified(candidate).stream()))
                    .findFirst();
        }
    }

    private boolean isImportedByName(String qualifiedName) {
        return unit.getImports().stream()
                .anyMatch(each -> each.getQualifiedIdentifier().toString().equals(qualifiedName));
    }

    /** Returns what comes before the last dot of each import that can bring in a name. */
    private Stream<String> imports(Name name, boolean onlyStatic) {
        return unit.getImports().stream()
                .filter(each -> each.isStatic() || !onlyStatic)
                .map(ImportTree::getQualifiedIdentifier)
                .flatMap(imported -> imported instanceof MemberSelectTree select
                                && (select.getIdentifier().contentEquals(name)
                                        || select.getIdentifier().contentEquals("*"))
                        ? Stream.of(select.getExpression().toString())
                        : Stream.empty());
    }

    private Optional<TypeElement> qualified(String name) {
        ModuleElement module = elements.getModuleOf(scope);
        return SourceVersion.isName(name)
                ? Optional.ofNullable(
                        module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name))
                : Optional.empty();
    }

    private Optional<TypeElement> memberType(TypeElement outer, Name name) {
        return members(outer, name)
                .filter(TypeElement.class::isInstance)
                .map(TypeElement.class::cast)
                .findFirst();
    }

    private Stream<Element> members(TypeElement owner, Name name) {
        return members
                .computeIfAbsent(
                        owner,
                        unused -> Stream.<Element>concat(
                                        owner.getEnclosedElements().stream(), elements.getAllMembers(owner).stream())
                                .distinct()
                                .collect(Collectors.groupingBy(
                                        member -> member.getSimpleName().toString())))
                .getOrDefault(name.toString(), List.of())
                .stream();
    }

    private Stream<TypeElement> enclosing() {
        return Stream.<Element>iterate(scope, TypeElement.class::isInstance, Element::getEnclosingElement)
                .map(TypeElement.class::cast);
    }
}
