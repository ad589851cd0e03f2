package dev.covey.ecs.internal.migration;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.DeclaredTypes;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the names and types of one file have become: first by the changes since its version, and then in the game.
 *
 * <p>Each saved type is planned once, into a {@link Mapping}. The mapper remembers which changes applied to anything,
 * because one that applied to nothing may have a wrong name.
 */
public final class TypeMapper {
    private final List<Change> changes;
    private final Catalog catalog;
    private final @Nullable Predicate<String> keeps;
    private final Problems problems;
    private final Converter converter;
    private final Set<Change> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<DataType<?>, Optional<Changed>> changed = new IdentityHashMap<>();
    private final Map<List<Object>, Optional<Mapping>> mappings = new HashMap<>();
    private final Map<List<Object>, TypeHandle<Object>> keptTypes = new HashMap<>();

    /**
     * Creates a mapper.
     *
     * @param keeps tells from the name of a missing type or system whether it maps to a foreign type, or is a problem; null for a
     *     kind of file whose data is never kept
     * @param withoutValues as for a {@link Converter}
     */
    public TypeMapper(
            List<Change> changes,
            Catalog catalog,
            @Nullable Predicate<String> keeps,
            Problems problems,
            boolean withoutValues) {
        this.changes = changes;
        this.catalog = catalog;
        this.keeps = keeps;
        this.problems = problems;
        converter = new Converter(problems, withoutValues);
    }

    public boolean keeps(String typeOrSystem) {
        return keeps != null && keeps.test(typeOrSystem);
    }

    /** Returns whether a change has applied to anything so far. */
    public boolean hasUsed(Change change) {
        return used.contains(change);
    }

    /** Returns an {@linkplain EntryNames entry's name} after the changes, or null if they drop it. */
    @Nullable
    public String entryName(String saved) {
        String name = saved;
        for (int i = 0; i < changes.size() && name != null; i++) {
            name = nameAfter(changes.get(i), name);
        }
        return name;
    }

    /** Returns the name of a {@link SystemState} after the changes, or null if they drop it. */
    @Nullable
    public String stateName(String saved) {
        String name = entryName(EntryNames.LOCAL + saved);
        return name == null ? null : EntryNames.subject(name);
    }

    /** Returns a type after the changes, or null if they drop it or cannot apply. */
    @Nullable
    public DataType<Object> changedType(DataType<Object> saved) {
        return change(saved).map(Changed::type).orElse(null);
    }

    /** Returns what a saved type's values become, or null if they are dropped or there is a problem. */
    @Nullable
    public Mapping map(Section section, TypeHandle<Object> saved) {
        return map(section, saved, UnaryOperator.identity());
    }

    /** Does the same for a type whose name after the changes is not yet the game's. */
    @Nullable
    public Mapping map(Section section, TypeHandle<Object> saved, UnaryOperator<String> presentName) {
        if (!TypeEntries.isForeign(saved.type())) {
            return new Mapping(saved, List.of(), value -> value, true, problems);
        }
        return mappings.computeIfAbsent(
                        List.of(section, saved.type()),
                        unused -> change(saved.type())
                                .map(after -> bind(
                                        section,
                                        after,
                                        presentName.apply(after.type().name()))))
                .orElse(null);
    }

    private Optional<Changed> change(DataType<Object> saved) {
        return changed.computeIfAbsent(saved, unused -> {
            try {
                return Optional.ofNullable(applyAll(saved));
            } catch (CoveyException e) {
                problems.add(saved.name(), e);
                return Optional.empty();
            }
        });
    }

    private @Nullable Changed applyAll(DataType<Object> saved) {
        if (changes.isEmpty()) {
            return new Changed(saved, List.of());
        }
        String name = saved.name();
        ValueType type = saved.valueType();
        List<ValueType> declared = DeclaredTypes.within(type);
        List<Rewriter> rewriters = new ArrayList<>();
        for (Change change : changes) {
            name = nameAfter(change, name);
            if (name == null) {
                return null;
            }
            boolean concerned = declared.stream().anyMatch(change::concerns);
            if (concerned) {
                used.add(change);
            }
            if (concerned || declared.stream().anyMatch(each -> Rewriter.mayAlter(change, each))) {
                Rewriter rewriter = new Rewriter(change, type, declared);
                rewriters.add(rewriter);
                type = rewriter.type();
                declared = DeclaredTypes.within(type);
            }
        }
        return new Changed(TypeEntries.foreign(name, type, saved.is(Trait.SECRET)), rewriters);
    }

    private @Nullable String nameAfter(Change change, String name) {
        String after = EntryNames.after(change, name);
        if (!name.equals(after)) {
            used.add(change);
        }
        return after;
    }

    private @Nullable Mapping bind(Section section, Changed saved, String name) {
        TypeHandle<Object> target = catalog.find(section, name);
        if (target == null && keeps(EntryNames.owner(name))) {
            target = keptTypes.computeIfAbsent(List.of(section, name), unused -> TypeHandle.of(saved.type(), null));
        }
        if (target == null) {
            reportMissing(name);
            return null;
        }
        boolean sameArrays = saved.rewriters().stream().allMatch(Rewriter::onlyRenames)
                && GameDescription.areAlike(
                        saved.type().valueType(), target.type().valueType())
                && target.type().columns().stream()
                        .map(Field::type)
                        .allMatch(type ->
                                type instanceof ScalarType || type instanceof EnumType || type instanceof EntityType);
        return new Mapping(
                target, saved.rewriters(), converter.between(saved.type(), target.type()), sameArrays, problems);
    }

    private void reportMissing(String name) {
        String subject = EntryNames.subject(name);
        String orKeep =
                keeps == null ? "" : ". If it is of a mod that is switched off, keep it with Migrations.keepMissing";
        if (!EntryNames.isLocal(name)) {
            problems.add("it holds " + name + ", which is not simulated data of this game. Declare "
                    + Change.call("renameType", subject, "…") + " or " + Change.call("dropType", subject) + orKeep);
        } else if (!SystemState.parse(subject).isOfCondition()) {
            problems.add("it holds " + name + ", which no system of this game has. Declare "
                    + Change.call("renameSystem", EntryNames.owner(name), "…") + ", "
                    + Change.call("renameSystemState", subject, "…") + " or "
                    + Change.call("dropSystemState", subject) + orKeep);
        }
    }

    private record Changed(DataType<Object> type, List<Rewriter> rewriters) {}
}
