package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceClass;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Reads what the header of a class says. It never fails, and follows no field. */
final class HeaderReader {
    private HeaderReader() {}

    static GameClass gameClass(TypeElement type) {
        Set<DataRole> roles = Stream.of(DataRole.values())
                .filter(role -> JavaElements.has(type, role.annotation()))
                .collect(Collectors.toSet());
        Set<Marker> markers =
                Stream.of(Marker.values()).filter(marker -> has(type, marker)).collect(Collectors.toSet());
        return new GameClass(ClassName.get(type), roles, markers);
    }

    static SourceClass sourceClass(TypeElement type) {
        PackageElement home = JavaElements.packageElementOf(type);
        List<String> neighbours = home.isUnnamed()
                ? home.getEnclosedElements().stream()
                        .map(each -> each.getSimpleName().toString())
                        .toList()
                : List.of();
        return new SourceClass(ClassName.get(type), JavaElements.isPublic(type), neighbours, new ElementLocation(type));
    }

    private static boolean marksDefault(TypeElement type) {
        return type.getEnclosedElements().stream().anyMatch(member -> JavaElements.has(member, "Default"));
    }

    private static boolean has(TypeElement type, Marker marker) {
        return switch (marker) {
            case RECORD -> type.getKind() == ElementKind.RECORD;
            case HAS_DEFAULT ->
                switch (type.getKind()) {
                    case RECORD -> type.getRecordComponents().isEmpty() || marksDefault(type);
                    case ENUM -> marksDefault(type);
                    default -> false;
                };
            case TRANSIENT -> JavaElements.inherits(type, "Transient");
            case DERIVED -> JavaElements.inherits(type, "Derived");
            case SHAREABLE -> JavaElements.inherits(type, "Shareable");
            case SPARSE -> JavaElements.flag(type, "Component", "sparse", false);
            case IMMUTABLE ->
                !JavaElements.flag(type, "Component", "mutable", true)
                        || !JavaElements.flag(type, "Resource", "mutable", true);
            case RELATIONSHIP -> JavaElements.has(type, "Relationship");
            case DESPAWN_WITH_TARGET -> JavaElements.flag(type, "Relationship", "despawnWithTarget", false);
            case LINK -> JavaElements.has(type, "LinkType");
            case SYMMETRIC -> JavaElements.flag(type, "LinkType", "symmetric", false);
            case ONE_TO_ONE -> JavaElements.flag(type, "LinkType", "oneToOne", false);
            case HANDWRITTEN ->
                JavaElements.annotation(type, CoreNames.spi("Handwritten")).isPresent();
            case QUERY_DATA -> JavaElements.has(type, "QueryData");
        };
    }
}
