package dev.covey.processor.internal.read;

import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.symbol.ClassSymbol;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what the header of a class says. It never fails, and follows no field. */
public final class HeaderReader {
    private HeaderReader() {}

    public static GameClass gameClass(ClassSymbol type) {
        Set<DataRole> roles = Stream.of(DataRole.values())
                .filter(role -> type.has(role.annotation()))
                .collect(Collectors.toSet());
        Set<Marker> markers =
                Stream.of(Marker.values()).filter(marker -> has(type, marker)).collect(Collectors.toSet());
        return new GameClass(type.className(), roles, markers);
    }

    public static SourceClass sourceClass(ClassSymbol type) {
        List<String> neighbours = type.packageName().isEmpty() ? type.neighbours() : List.of();
        return new SourceClass(type.className(), type.isPublic(), neighbours, type.location());
    }

    private static boolean has(ClassSymbol type, Marker marker) {
        return switch (marker) {
            case RECORD -> type.kind() == ClassSymbol.Kind.RECORD;
            case HAS_DEFAULT ->
                switch (type.kind()) {
                    case RECORD ->
                        type.hasOnlyDefaultedFields() || !type.markedDefaults().isEmpty();
                    case ENUM -> !type.markedDefaults().isEmpty();
                    default -> false;
                };
            case TRANSIENT -> type.inherits("Transient");
            case DERIVED -> type.inherits("Derived");
            case SHAREABLE -> type.inherits("Shareable");
            case SPARSE -> says(type, "Component", "sparse", true);
            case IMMUTABLE -> says(type, "Component", "mutable", false) || says(type, "Resource", "mutable", false);
            case RELATIONSHIP -> type.has("Relationship");
            case DESPAWN_WITH_TARGET -> says(type, "Relationship", "despawnWithTarget", true);
            case LINK -> type.has("LinkType");
            case SYMMETRIC -> says(type, "LinkType", "symmetric", true);
            case ONE_TO_ONE -> says(type, "LinkType", "oneToOne", true);
            case HANDWRITTEN -> !type.annotations(CoreNames.spi("Handwritten")).isEmpty();
            case QUERY_DATA -> type.has("QueryData");
        };
    }

    private static boolean says(ClassSymbol type, String annotation, String member, boolean value) {
        return type.annotation(annotation)
                .filter(found -> found.values(member).contains(value))
                .isPresent();
    }
}
