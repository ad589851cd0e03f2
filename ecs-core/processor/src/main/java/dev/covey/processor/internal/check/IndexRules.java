package dev.covey.processor.internal.check;

import dev.covey.processor.internal.model.AnnotationUse;
import dev.covey.processor.internal.model.Container;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.CollectionShape;
import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import dev.covey.processor.internal.model.ValueShape.SealedShape;
import dev.covey.processor.internal.model.ValueShape.StandardShape;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules for {@code @Indexed}. */
final class IndexRules {
    private static final String INDEXED = CoreNames.root("Indexed").reflectionName();
    private static final Set<Container> OPTIONALS = Set.of(Container.OPTIONAL, Container.PRIMITIVE_OPTIONAL);

    private IndexRules() {}

    static void check(DataDeclaration data) {
        String name = data.type().simpleName();
        if (isIndexed(data.annotations())) {
            checkKey(data, name, data.shape(), data.source().location());
        }
        checkFields(data, name, data.shape());
    }

    private static void checkFields(DataDeclaration data, String owner, ValueShape shape) {
        if (shape instanceof RecordShape record) {
            for (FieldShape field : record.fields()) {
                String name = owner + "." + field.javaName();
                if (isIndexed(field.annotations())) {
                    checkKey(data, name, field.shape(), field.location());
                }
                // A message, a resource or a link may hold a component, whose indexes mean nothing there.
                if (data.role() == DataRole.COMPONENT && !data.type().is(Marker.LINK)) {
                    checkFields(data, name, field.shape());
                }
            }
        }
    }

    private static void checkKey(DataDeclaration data, String name, ValueShape shape, SourceLocation at) {
        at.require(
                data.role() == DataRole.COMPONENT,
                name + " is @Indexed, but an index finds entities, and "
                        + data.type().simpleName() + " is not a component. Remove @Indexed.");
        LinkRules.requireNoLink(data.type(), at, name + " is @Indexed in");
        checkParts(name, shape, at, new HashSet<>());
    }

    private static void checkParts(String name, ValueShape shape, SourceLocation at, Set<RecordShape> seen) {
        if (shape instanceof RecordShape record) {
            if (seen.add(record)) {
                record.fields().forEach(field -> checkParts(name, field.shape(), at, seen));
            }
        } else if (shape instanceof SealedShape sealed) {
            sealed.variants().forEach(variant -> checkParts(name, variant, at, seen));
        } else if (shape instanceof CollectionShape optional && OPTIONALS.contains(optional.container())) {
            checkParts(name, optional.element(), at, seen);
        } else {
            at.require(
                    shape instanceof ScalarShape
                            || shape instanceof EnumShape
                            || shape instanceof EntityShape
                            || (shape instanceof StandardShape standard && !standard.isMutable()),
                    name + " cannot be indexed, as it holds " + shape.javaType()
                            + ". Index a number, string, enum or entity, or a record of those.");
        }
    }

    private static boolean isIndexed(List<AnnotationUse> annotations) {
        return annotations.stream().anyMatch(annotation -> annotation.type().equals(INDEXED));
    }
}
