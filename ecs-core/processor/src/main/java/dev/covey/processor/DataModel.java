package dev.covey.processor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A checked component, resource, message, input or bundle. */
final class DataModel {
    final TypeElement element;
    final Role role;
    final Shapes shapes;

    /** Null for a bundle, a hand-written type, and a transient type that Covey cannot look into. */
    final @Nullable Shape shape;

    final List<TypeElement> required;

    DataModel(TypeElement element, ProcessingEnvironment environment) {
        this.element = element;
        List<Role> roles =
                Stream.of(Role.values()).filter(each -> each.marks(element)).toList();
        check(
                roles.size() == 1,
                "has more than one of @Component, @Resource, @Message, @Input and @Bundle. Keep one, and nest a shared record in each.");
        role = roles.get(0);
        Mirrors.requireVisible(element, Mirrors.packageOf(element), element);
        check(
                element.getTypeParameters().isEmpty(),
                "is generic, but data is looked up by its class. Declare a record for each use.");
        check(!isTransient() || hasViewsByRole(), "cannot be @Transient: only components, resources and states can.");
        shapes = new Shapes(environment, Mirrors.packageOf(element));
        shape = isHandwritten(element) ? null : analyse();
        required = requiredBy(element);
        checkRequirements();
        checkRelationship();
        checkFields();
    }

    static boolean isHandwritten(TypeElement type) {
        return Mirrors.annotation(type, Api.spi("Handwritten")).isPresent();
    }

    static boolean isTransient(TypeElement type) {
        return inherits(type, "Transient");
    }

    /** Returns whether a component's values are outside its entity's table. */
    static boolean isSparse(TypeElement type) {
        return isTransient(type) || Mirrors.flag(type, "Component", "sparse", false);
    }

    static boolean isMutable(TypeElement type) {
        return Mirrors.flag(type, "Component", "mutable", true)
                && Mirrors.flag(type, "Resource", "mutable", true)
                && !Mirrors.has(type, "Relationship");
    }

    /** Returns the record whose fields get generated columns, if there is one. */
    Optional<Shape.Struct> columns() {
        return role != Role.MESSAGE && shape instanceof Shape.Struct struct ? Optional.of(struct) : Optional.empty();
    }

    boolean hasViewsByRole() {
        return role == Role.COMPONENT || role == Role.RESOURCE;
    }

    List<String> traits() {
        Map<String, Boolean> traits = new LinkedHashMap<>();
        traits.put(role.name(), true);
        traits.put("TRANSIENT", isTransient());
        traits.put("DERIVED", inherits(element, "Derived"));
        traits.put("SHAREABLE", inherits(element, "Shareable"));
        traits.put("SPARSE", role == Role.COMPONENT && isSparse(element));
        traits.put("VALIDATED", shapes.structs().stream().anyMatch(struct -> struct.validates));
        traits.put("RELATIONSHIP", Mirrors.has(element, "Relationship"));
        traits.put("DESPAWN_WITH_TARGET", Mirrors.flag(element, "Relationship", "despawnWithTarget", false));
        traits.values().removeIf(present -> !present);
        return List.copyOf(traits.keySet());
    }

    private boolean isTransient() {
        return isTransient(element);
    }

    private @Nullable Shape analyse() {
        boolean record = element.getKind() == ElementKind.RECORD;
        if (isTransient()) {
            check(record || element.getKind() == ElementKind.CLASS, "is not a class or a record. Wrap it in a record.");
            return record ? shapes.tryOf(element.asType(), element).orElse(null) : null;
        }
        Optional<AnnotationMirror> codec = Mirrors.annotation(element, "UseCodec");
        if (role == Role.RESOURCE && codec.isPresent()) {
            return shapes.coded(element.asType(), codec.get(), element);
        }
        String otherFixes = switch (role) {
            case RESOURCE -> ", give it a codec with @UseCodec, or mark it @Transient";
            case COMPONENT -> ", or mark it @Transient";
            default -> "";
        };
        check(record, "is not a record. Make it one" + otherFixes + ".");
        check(codec.isEmpty(), "has a codec, which only a resource can have as a whole. Put @UseCodec on a field.");
        if (role != Role.BUNDLE) {
            return shapes.struct(element);
        }
        for (RecordComponentElement field : element.getRecordComponents()) {
            TypeElement part = Mirrors.declared(field.asType(), field);
            if (!Role.BUNDLE.marks(part)) {
                Role.COMPONENT.require(part, field, "The bundle " + element.getSimpleName() + " holds");
            }
        }
        return null;
    }

    private void checkRequirements() {
        check(required.isEmpty() || role == Role.COMPONENT, "has @Requires but is not a component.");
        for (TypeElement other : required) {
            Role.COMPONENT.require(other, element, element.getSimpleName() + " requires");
            boolean hasDefault = other.getKind() == ElementKind.RECORD
                    && (other.getRecordComponents().isEmpty()
                            || Shapes.defaultField(other, Mirrors.packageOf(other))
                                    .isPresent());
            check(
                    hasDefault,
                    "requires " + other.getSimpleName()
                            + ", which has no default. Give that record a static final field with @Default.");
        }
        checkNoLoop(new ArrayList<>(List.of(element)));
    }

    private void checkNoLoop(List<TypeElement> path) {
        for (TypeElement next : requiredBy(path.get(path.size() - 1))) {
            boolean seen = path.contains(next);
            path.add(next);
            check(
                    !seen,
                    "leads to components that require each other: "
                            + path.stream().map(TypeElement::getSimpleName).collect(Collectors.joining(" -> "))
                            + ". Remove one requirement, or use a bundle.");
            checkNoLoop(path);
            path.remove(path.size() - 1);
        }
    }

    private void checkRelationship() {
        if (Mirrors.has(element, "Relationship")) {
            check(
                    role == Role.COMPONENT && !isSparse(element),
                    "is a relationship, so it must be a @Component that is neither sparse nor transient.");
            check(
                    columns()
                            .map(struct -> new ColumnLayout(struct).hasOneEntity())
                            .orElse(false),
                    "is a relationship, so it must have exactly one Entity field, its target, and no collection or sealed field.");
        }
    }

    private static boolean canLatch(TypeMirror type) {
        return type.getKind() == TypeKind.BOOLEAN
                || (type instanceof DeclaredType declared
                        && declared.asElement().getKind() == ElementKind.ENUM);
    }

    private void checkFields() {
        for (RecordComponentElement field : element.getRecordComponents()) {
            if (Mirrors.has(field, "Latched") && (role != Role.INPUT || !canLatch(field.asType()))) {
                throw new Fault(field, "@Latched goes on a boolean or enum field of an @Input record.");
            }
            if (field.getSimpleName().contentEquals("get")
                    && hasViewsByRole()
                    && columns().isPresent()) {
                throw new Fault(field, "A field cannot be called get, which views use for the whole value. Rename it.");
            }
        }
    }

    private void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new Fault(element, element.getSimpleName() + " " + otherwise);
        }
    }

    private static List<TypeElement> requiredBy(TypeElement type) {
        return Mirrors.annotation(type, "Requires")
                .map(mirror -> Mirrors.classes(type, mirror, "value"))
                .orElse(List.of());
    }

    private static boolean inherits(TypeElement type, String annotation) {
        return Mirrors.has(type, annotation)
                || (type.getSuperclass() instanceof DeclaredType parent
                        && inherits((TypeElement) parent.asElement(), annotation));
    }
}
