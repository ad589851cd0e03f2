package dev.covey.ecs.internal.format;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.command.Copies;
import dev.covey.ecs.internal.format.SavedWorld.Requirement;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entities of an image that lack a component which another of theirs requires. A game may remove a required component,
 * so a save lists the requirements that its entities did not meet. Any other that they do not meet is new.
 */
public final class RequiredComponents {
    private final WorldImage image;
    private final Map<String, BitSet> holders = new HashMap<>();

    public RequiredComponents(WorldImage image) {
        this.image = image;
    }

    /** Returns the simulated components that a column's type requires in a world, directly or not. */
    private static List<String> namesIn(WorldState world, ColumnImage column) {
        return valuesIn(world, column).keySet().stream()
                .map(ComponentInfo::name)
                .toList();
    }

    /** Returns the simulated components that a column's type required where the image was taken, directly or not. */
    private List<String> namesAtCapture(ColumnImage column) {
        List<TypeHandle<Object>> found = new ArrayList<>(List.of(column.handle));
        for (int i = 0; i < found.size(); i++) {
            TypeHandle<Object> holder = found.get(i);
            Stream.concat(
                            holder.required().stream().map(type -> TypeHandles.require(type, Trait.COMPONENT)),
                            image.registeredRequirements.getOrDefault(holder, List.of()).stream())
                    .filter(handle -> !found.contains(handle))
                    .forEach(found::add);
        }
        return found.stream()
                .skip(1)
                .map(TypeHandle::type)
                .filter(type -> !type.is(Trait.TRANSIENT))
                .map(DataType::name)
                .toList();
    }

    /** Returns the requirements of the image's own world that at least one entity does not meet. */
    SortedSet<Requirement> unmet() {
        return unmet(this::namesAtCapture);
    }

    private SortedSet<Requirement> unmet(Function<ColumnImage, List<String>> requirements) {
        SortedSet<Requirement> unmet = new TreeSet<>();
        Map<String, List<String>> known = new HashMap<>();
        image.allTables().forEach(table -> {
            for (ColumnImage column : table.columns()) {
                for (String required : known.computeIfAbsent(column.name, unused -> requirements.apply(column))) {
                    if (lacking(table, required).findAny().isPresent()) {
                        unmet.add(new Requirement(column.name, required));
                    }
                }
            }
        });
        return unmet;
    }

    /**
     * Returns the insertions that meet the new requirements of a world, once it has taken the image.
     *
     * @param old those that the saved game left unmet, or null if the file does not say. A requirement then counts as old if
     *     any entity meets it.
     */
    public List<Runnable> additions(WorldState world, @Nullable Set<Requirement> old) {
        Set<Requirement> added = unmet(column -> namesIn(world, column));
        added.removeIf(old != null ? old::contains : this::isMetByAny);
        List<Runnable> additions = new ArrayList<>();
        Set<String> affected = added.stream().map(Requirement::holder).collect(Collectors.toSet());
        image.allTables().forEach(table -> {
            for (ColumnImage column : table.columns()) {
                if (affected.contains(column.name)) {
                    Map<ComponentInfo, Object> values = valuesIn(world, column);
                    values.keySet()
                            .removeIf(required -> !added.contains(new Requirement(column.name, required.name())));
                    ComponentInfo holder = componentIn(world, column);
                    additions.add(
                            () -> entities(table).forEach(entity -> insertMissing(world, entity, holder, values)));
                }
            }
        });
        return additions;
    }

    // Through the world's own insertion, so that hooks and change filters see the components arrive.
    private static void insertMissing(
            WorldState world, long entity, ComponentInfo holder, Map<ComponentInfo, Object> required) {
        Object[] missing = required.entrySet().stream()
                .filter(each -> !world.storage().has(entity, each.getKey()))
                .map(Map.Entry::getValue)
                .toArray();
        if (missing.length > 0 && world.storage().has(entity, holder)) {
            Copies.insert(world.mutator(), entity, missing);
        }
    }

    private static Map<ComponentInfo, Object> valuesIn(WorldState world, ColumnImage column) {
        Map<ComponentInfo, Object> values =
                new LinkedHashMap<>(world.mutator().recipes().requirementsOf(componentIn(world, column)));
        values.keySet().removeIf(ComponentInfo::isTransient);
        return values;
    }

    private static ComponentInfo componentIn(WorldState world, ColumnImage column) {
        return world.storage().components().of(column.handle);
    }

    private boolean isMetByAny(Requirement requirement) {
        return holdersOf(requirement.holder()).intersects(holdersOf(requirement.required()));
    }

    private LongStream lacking(TableImage table, String required) {
        if (has(table, required)) {
            return LongStream.empty();
        }
        BitSet having = holdersOf(required);
        return entities(table).filter(entity -> !having.get(Keys.index(entity)));
    }

    private BitSet holdersOf(String component) {
        return holders.computeIfAbsent(component, unused -> {
            BitSet slots = new BitSet();
            image.allTables()
                    .filter(table -> has(table, component))
                    .forEach(table -> entities(table).mapToInt(Keys::index).forEach(slots::set));
            return slots;
        });
    }

    private static boolean has(TableImage table, String component) {
        return table.columns().stream().anyMatch(column -> column.name.equals(component));
    }

    private static LongStream entities(TableImage table) {
        return Arrays.stream(table.entities().keys(), 0, table.rows());
    }
}
