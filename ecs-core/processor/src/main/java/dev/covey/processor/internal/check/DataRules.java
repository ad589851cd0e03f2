package dev.covey.processor.internal.check;

import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.ValueShape;
import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import dev.covey.processor.internal.model.ValueShape.StandardShape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules for a component, resource, message, input or bundle. */
public final class DataRules {
    private final DataDeclaration data;
    private final GameClass type;

    private DataRules(DataDeclaration data) {
        this.data = data;
        type = data.type();
    }

    public static void check(DataDeclaration data) {
        DataRules rules = new DataRules(data);
        rules.checkRequirements();
        rules.checkRelationship();
        rules.checkLinkType();
        IndexRules.check(data);
        if (data.views().orElse(null) instanceof RecordShape record) {
            record.fields().forEach(DataRules::checkViewField);
        }
    }

    private void checkRequirements() {
        List<GameClass> required = data.requiredBy(type);
        require(required.isEmpty() || data.role() == DataRole.COMPONENT, "has @Requires but is not a component.");
        for (GameClass other : required) {
            DataRole.COMPONENT.require(other, data.source().location(), type.simpleName() + " requires");
            LinkRules.requireNoLink(other, data.source().location(), type.simpleName() + " requires");
            require(
                    other.is(Marker.HAS_DEFAULT),
                    "requires " + other.simpleName()
                            + ", which has no default. Give that record a static final field with @Default, or put it on an enum's constant.");
        }
        checkNoLoop(new ArrayList<>(List.of(type)));
    }

    private void checkNoLoop(List<GameClass> path) {
        for (GameClass next : data.requiredBy(path.get(path.size() - 1))) {
            boolean seen = path.contains(next);
            path.add(next);
            require(
                    !seen,
                    "leads to components that require each other: "
                            + path.stream().map(GameClass::simpleName).collect(Collectors.joining(" -> "))
                            + ". Remove one requirement, or use a bundle.");
            checkNoLoop(path);
            path.remove(path.size() - 1);
        }
    }

    private void checkRelationship() {
        if (type.is(Marker.RELATIONSHIP)) {
            require(
                    data.role() == DataRole.COMPONENT && !type.isSparse(),
                    "is a relationship, so it must be a @Component that is neither sparse nor transient.");
            List<ValueShape> holders = entityHolders(data.shape()).toList();
            require(
                    holders.size() == 1 && holders.get(0) instanceof EntityShape,
                    "is a relationship, so it must have exactly one Entity field, its target, and no collection or sealed field.");
        }
    }

    private void checkLinkType() {
        if (type.is(Marker.LINK)) {
            require(
                    data.role() == DataRole.COMPONENT && !type.isSparse() && !type.is(Marker.RELATIONSHIP),
                    "is a link type, so it must be a @Component that is not sparse, transient or a @Relationship.");
            require(data.requiredBy(type).isEmpty(), "is a link type, so it cannot have @Requires.");
            require(
                    entityHolders(data.shape()).count() == 1
                            && data.shape() instanceof RecordShape record
                            && record.fields().stream().anyMatch(field -> field.shape() instanceof EntityShape),
                    "is a link type, so it must have exactly one Entity field of its own, the target, and no collection or sealed field.");
        }
    }

    /** Returns the columns that are an entity, or could have one inside. */
    private static Stream<ValueShape> entityHolders(ValueShape shape) {
        if (shape instanceof RecordShape record) {
            return record.fields().stream().flatMap(field -> entityHolders(field.shape()));
        }
        return shape instanceof ScalarShape || shape instanceof EnumShape || shape instanceof StandardShape
                ? Stream.empty()
                : Stream.of(shape);
    }

    private static void checkViewField(FieldShape field) {
        field.location()
                .require(
                        !field.javaName().equals("get"),
                        "A field cannot be called get, which views use for the whole value. Rename it.");
    }

    private void require(boolean holds, String otherwise) {
        data.source().location().require(holds, type.simpleName() + " " + otherwise);
    }
}
