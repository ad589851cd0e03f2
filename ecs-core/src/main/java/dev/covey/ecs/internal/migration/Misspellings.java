package dev.covey.ecs.internal.migration;

import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.DeclaredTypes;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the conversions whose names are wrong. A wrong name in a rename or a drop leaves data that is then refused, but a conversion
 * that matches nothing would pass unconverted values. One that a file does not need must lead to something that the game has today.
 */
public final class Misspellings {
    private Misspellings() {}

    public static void report(
            List<Change> changes,
            TypeMapper mapper,
            WorldState world,
            Catalog catalog,
            Predicate<String> keeps,
            Problems problems) {
        Set<Target> present = null;
        for (int i = 0; i < changes.size(); i++) {
            Target target = mapper.hasUsed(changes.get(i)) ? null : targetOf(changes.get(i));
            for (int later = i + 1; later < changes.size() && target != null; later++) {
                target = target.after(changes.get(later));
            }
            if (target != null && !keeps.test(target.type())) {
                present = present == null ? presentTargets(world, catalog) : present;
                if (!present.contains(target)) {
                    problems.add("the step " + changes.get(i).call() + " names what neither the file nor this game has."
                            + " Correct the name, or declare the renaming or dropping that came later");
                }
            }
        }
    }

    private static @Nullable Target targetOf(Change change) {
        if (change instanceof FieldChange field
                && (field instanceof FieldChange.Convert || field instanceof FieldChange.Add)) {
            return new Target(field.record(), field.field());
        }
        return change instanceof Change.ConvertBytes bytes ? new Target(bytes.type(), "") : null;
    }

    private static Set<Target> presentTargets(WorldState world, Catalog catalog) {
        Set<Target> targets = new HashSet<>();
        Stream.concat(
                        catalog.all().stream().map(TypeHandle::type),
                        world.storage().cells().all().stream().map(Cell::type))
                .flatMap(type -> DeclaredTypes.within(type.valueType()).stream())
                .forEach(type -> {
                    targets.add(new Target(type.name(), ""));
                    if (type instanceof RecordType record) {
                        record.fields().forEach(field -> targets.add(new Target(type.name(), field.name())));
                    }
                });
        return targets;
    }

    /** A record's field, or a whole type if the field is empty. */
    private record Target(String type, String field) {
        @Nullable
        Target after(Change change) {
            if (change instanceof FieldChange other
                    && other.record().equals(type)
                    && other.field().equals(field)) {
                if (other instanceof FieldChange.Rename rename) {
                    return new Target(type, rename.to());
                }
                return other instanceof FieldChange.Drop ? null : this;
            }
            return change.dropsType(type) ? null : new Target(change.typeName(type), field);
        }
    }
}
