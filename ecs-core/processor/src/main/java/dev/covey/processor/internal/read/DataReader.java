package dev.covey.processor.internal.read;

import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.BundleShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.OpaqueShape;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a component, resource, message, input or bundle. */
public final class DataReader {
    private final ClassSymbol symbol;
    private final GameClass type;
    private final ShapeReader shapes;

    private DataReader(ClassSymbol symbol) {
        this.symbol = symbol;
        type = HeaderReader.gameClass(symbol);
        shapes = new ShapeReader(symbol.packageName());
    }

    public static DataDeclaration read(ClassSymbol symbol) {
        return new DataReader(symbol).declaration();
    }

    private DataDeclaration declaration() {
        require(
                type.roles().size() == 1,
                "has more than one of @Component, @Resource, @Message, @Input and @Bundle. Keep one, and nest a shared record in each.");
        symbol.requireVisible(symbol.packageName(), symbol);
        require(!symbol.isGeneric(), "is generic, but data is looked up by its class. Declare a record for each use.");
        require(
                !type.is(Marker.TRANSIENT) || type.isState(),
                "cannot be @Transient: only components, resources and states can.");
        DataRole role = type.roles().iterator().next();
        ValueShape shape = shape(role);
        symbol.fields().forEach(this::checkLatch);
        Map<GameClass, List<GameClass>> requirements = new HashMap<>();
        addRequirements(symbol, requirements);
        return new DataDeclaration(
                HeaderReader.sourceClass(symbol),
                type,
                role,
                shape,
                shapes.records(),
                symbol.keptAnnotations(),
                requirements);
    }

    private ValueShape shape(DataRole role) {
        boolean record = type.is(Marker.RECORD);
        ValueShape opaque = new OpaqueShape(type.name(), symbol.stableName());
        Optional<AnnotationSymbol> codec = symbol.annotation("UseCodec");
        if (type.is(Marker.HANDWRITTEN)) {
            return opaque;
        } else if (role == DataRole.COMPONENT && symbol.kind() == ClassSymbol.Kind.ENUM && codec.isEmpty()) {
            return shapes.enumeration(symbol);
        } else if (type.is(Marker.TRANSIENT)) {
            require(
                    record || symbol.kind() == ClassSymbol.Kind.CLASS,
                    "is not a class or a record. Wrap it in a record.");
            return record ? shapes.tryOfTransient(symbol).orElse(opaque) : opaque;
        } else if (role == DataRole.RESOURCE && codec.isPresent()) {
            return shapes.coded(symbol.type(), codec.get(), symbol);
        }
        String otherFixes = switch (role) {
            case RESOURCE -> ", give it a codec with @UseCodec, or mark it @Transient";
            case COMPONENT -> ", or mark it @Transient";
            default -> "";
        };
        require(record, "is not a record. Make it one" + otherFixes + ".");
        require(codec.isEmpty(), "has a codec, which only a resource can have as a whole. Put @UseCodec on a field.");
        if (role != DataRole.BUNDLE) {
            return shapes.record(symbol);
        }
        symbol.requirePlainData();
        return new BundleShape(
                type.name(),
                symbol.stableName(),
                symbol.constructor(symbol.type()),
                symbol.fields().stream().map(this::bundlePart).toList());
    }

    private FieldShape bundlePart(FieldSymbol field) {
        ClassSymbol part = field.type().requireClass(field);
        GameClass partType = HeaderReader.gameClass(part);
        SourceLocation at = field.location();
        if (!partType.is(DataRole.BUNDLE)) {
            DataRole.COMPONENT.require(partType, at, "The bundle " + type.simpleName() + " holds");
        }
        at.require(
                !field.isOptional(),
                field.label() + " is nullable, but a bundle always has all its parts. Insert that one by itself.");
        return new FieldShape(
                field.javaName(),
                field.name(),
                new OpaqueShape(field.type().name(), part.stableName()),
                field.getter(symbol.type()),
                Optional.empty(),
                field.keptAnnotations(),
                at);
    }

    // It is checked here because the model has no fields for a record that is opaque.
    private void checkLatch(FieldSymbol field) {
        if (field.has("Latched") && !(type.is(DataRole.INPUT) && canLatch(field))) {
            throw field.error("@Latched goes on a boolean or enum field of an @Input record.");
        }
    }

    private static boolean canLatch(FieldSymbol field) {
        boolean isEnum = field.type()
                .declaration()
                .filter(declared -> declared.kind() == ClassSymbol.Kind.ENUM)
                .isPresent();
        return !field.isOptional() && (isEnum || field.type().name().equals(TypeName.BOOLEAN));
    }

    private static void addRequirements(ClassSymbol component, Map<GameClass, List<GameClass>> requirements) {
        List<ClassSymbol> required = component
                .annotation("Requires")
                .map(annotation -> annotation.classes("value", component))
                .orElse(List.of());
        if (requirements.putIfAbsent(
                        HeaderReader.gameClass(component),
                        required.stream().map(HeaderReader::gameClass).toList())
                == null) {
            required.forEach(other -> addRequirements(other, requirements));
        }
    }

    private void require(boolean holds, String otherwise) {
        symbol.location().require(holds, type.simpleName() + " " + otherwise);
    }
}
