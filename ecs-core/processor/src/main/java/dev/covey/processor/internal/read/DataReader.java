package dev.covey.processor.internal.read;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.BundleShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.OpaqueShape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Reads a component, resource, message, input or bundle. */
public final class DataReader {
    private final TypeElement element;
    private final GameClass type;
    private final SourceLocation location;
    private final AnnotationReader annotations;
    private final ShapeReader shapes;

    private DataReader(TypeElement element, ProcessingEnvironment environment) {
        this.element = element;
        type = HeaderReader.gameClass(element);
        location = new ElementLocation(element);
        annotations = new AnnotationReader(environment.getElementUtils());
        shapes = new ShapeReader(environment, JavaElements.packageOf(element));
    }

    public static DataDeclaration read(TypeElement element, ProcessingEnvironment environment) {
        return new DataReader(element, environment).declaration();
    }

    private DataDeclaration declaration() {
        require(
                type.roles().size() == 1,
                "has more than one of @Component, @Resource, @Message, @Input and @Bundle. Keep one, and nest a shared record in each.");
        JavaElements.requireVisible(element, JavaElements.packageOf(element), element);
        require(
                element.getTypeParameters().isEmpty(),
                "is generic, but data is looked up by its class. Declare a record for each use.");
        require(
                !type.is(Marker.TRANSIENT) || type.isState(),
                "cannot be @Transient: only components, resources and states can.");
        DataRole role = type.roles().iterator().next();
        ValueShape shape = shape(role);
        element.getRecordComponents().forEach(this::checkLatch);
        Map<GameClass, List<GameClass>> requirements = new HashMap<>();
        addRequirements(element, requirements);
        return new DataDeclaration(
                HeaderReader.sourceClass(element),
                type,
                role,
                shape,
                shapes.records(),
                annotations.read(element),
                requirements);
    }

    private ValueShape shape(DataRole role) {
        boolean record = type.is(Marker.RECORD);
        ValueShape opaque = new OpaqueShape(type.name(), JavaElements.stableName(element));
        if (type.is(Marker.HANDWRITTEN)) {
            return opaque;
        } else if (role == DataRole.COMPONENT
                && element.getKind() == ElementKind.ENUM
                && !JavaElements.has(element, "UseCodec")) {
            return shapes.enumeration(element);
        } else if (type.is(Marker.TRANSIENT)) {
            require(
                    record || element.getKind() == ElementKind.CLASS,
                    "is not a class or a record. Wrap it in a record.");
            return record ? shapes.tryOfTransient(element).orElse(opaque) : opaque;
        }
        Optional<AnnotationMirror> codec = JavaElements.annotation(element, "UseCodec");
        if (role == DataRole.RESOURCE && codec.isPresent()) {
            return shapes.coded(element.asType(), codec.get(), element);
        }
        String otherFixes = switch (role) {
            case RESOURCE -> ", give it a codec with @UseCodec, or mark it @Transient";
            case COMPONENT -> ", or mark it @Transient";
            default -> "";
        };
        require(record, "is not a record. Make it one" + otherFixes + ".");
        require(codec.isEmpty(), "has a codec, which only a resource can have as a whole. Put @UseCodec on a field.");
        return role == DataRole.BUNDLE
                ? new BundleShape(
                        type.name(),
                        JavaElements.stableName(element),
                        element.getRecordComponents().stream()
                                .map(this::bundlePart)
                                .toList())
                : shapes.record(element);
    }

    private FieldShape bundlePart(RecordComponentElement field) {
        TypeElement part = JavaElements.declared(field.asType(), field);
        GameClass partType = HeaderReader.gameClass(part);
        SourceLocation at = new ElementLocation(field);
        if (!partType.is(DataRole.BUNDLE)) {
            DataRole.COMPONENT.require(partType, at, "The bundle " + type.simpleName() + " holds");
        }
        String name = field.getSimpleName().toString();
        return new FieldShape(
                name,
                name,
                new OpaqueShape(TypeName.get(field.asType()), JavaElements.stableName(part)),
                annotations.read(field),
                at);
    }

    // It is checked here because the model has no fields for a record that is opaque.
    private void checkLatch(RecordComponentElement field) {
        boolean canLatch = field.asType().getKind() == TypeKind.BOOLEAN
                || (field.asType() instanceof DeclaredType declared
                        && declared.asElement().getKind() == ElementKind.ENUM);
        if (JavaElements.has(field, "Latched") && !(canLatch && type.is(DataRole.INPUT))) {
            throw errorAt(field, "@Latched goes on a boolean or enum field of an @Input record.");
        }
    }

    private static void addRequirements(TypeElement component, Map<GameClass, List<GameClass>> requirements) {
        List<TypeElement> required = JavaElements.annotation(component, "Requires")
                .map(mirror -> JavaElements.classes(component, mirror, "value"))
                .orElse(List.of());
        if (requirements.putIfAbsent(
                        HeaderReader.gameClass(component),
                        required.stream().map(HeaderReader::gameClass).toList())
                == null) {
            required.forEach(other -> addRequirements(other, requirements));
        }
    }

    private void require(boolean holds, String otherwise) {
        location.require(holds, type.simpleName() + " " + otherwise);
    }
}
