package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.migration.EntryNames;
import dev.covey.ecs.internal.migration.Mapping;
import dev.covey.ecs.internal.migration.MigrationRules;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Holds a game and its changes against the records of its releases. It does to their types what a load does to a save's, and assumes
 * the worst of the values: every constant and variant occurs, and every system has something unread.
 */
public final class ReleaseCheck {
    private final WorldState world;
    private final MigrationRules rules;
    private final Catalog catalog;
    private final SystemMatcher matcher;

    /** Takes the simulation's schedules. */
    public ReleaseCheck(WorldState world, List<ScheduleRunner> schedules, MigrationRules rules) {
        this.world = world;
        this.rules = rules;
        catalog = Catalog.of(world);
        matcher = new SystemMatcher(schedules, rules.keeps());
    }

    /** Returns all that could keep a save of a recorded version from loading, and each change that names what none of them had. */
    public List<String> problems(SortedMap<Integer, ReleaseRecord> releases) {
        Map<String, List<Integer>> versionsByProblem = new LinkedHashMap<>();
        List<TypeMapper> mappers = new ArrayList<>();
        releases.forEach((version, release) -> {
            Problems problems = new Problems();
            problems.attempt("the game", () -> {
                TypeMapper mapper = new TypeMapper(rules.since(version), catalog, rules.keeps(), problems, true);
                mappers.add(mapper);
                check(release, mapper, problems);
            });
            problems.all()
                    .forEach(problem -> versionsByProblem
                            .computeIfAbsent(problem, unused -> new ArrayList<>())
                            .add(version));
        });
        List<String> all = new ArrayList<>();
        versionsByProblem.forEach((problem, versions) -> all.add("A save of version "
                + versions.stream().map(String::valueOf).collect(Collectors.joining(" or ")) + ": " + problem + "."));
        // What came before the first record is unknown.
        int first = releases.isEmpty() ? Integer.MAX_VALUE : releases.firstKey();
        rules.changes()
                .tailMap(first, false)
                .forEach(
                        (version, changes) -> changes.stream()
                                .filter(change -> mappers.stream().noneMatch(mapper -> mapper.hasUsed(change)))
                                .forEach(
                                        change -> all.add(
                                                "The step to version " + version + ": " + change.call()
                                                        + " applies to nothing that an earlier version had. Give the names as they were just before it.")));
        return all;
    }

    private void check(ReleaseRecord release, TypeMapper mapper, Problems problems) {
        List<DataType<Object>> cells = release.types.getOrDefault(Section.CELL, List.of());
        UnaryOperator<String> cellNames = matcher.cellNames(
                cells.stream().map(mapper::changedType).filter(Objects::nonNull), world, false, problems);
        release.types.forEach(
                (section, types) -> types.forEach(type -> mapper.map(section, TypeHandle.of(type, null), cellNames)));
        cells.stream().filter(type -> EntryNames.isState(type.name())).forEach(type -> checkStates(type, mapper));
        release.systems.forEach(system -> mapper.stateName(system + "#"));
        SortedMap<String, ChangeClock> clocks = world.clocks();
        checkPlaces(
                release.watchers,
                key -> clocks.containsKey(key)
                        ? ClockImage.of(clocks.get(key)).cursors().keySet()
                        : Set.of(),
                mapper,
                problems);
        checkPlaces(release.readers, queue -> ImageFitter.readersOf(world, queue), mapper, problems);
    }

    // A game may have been saved in any state.
    private static void checkStates(DataType<Object> type, TypeMapper mapper) {
        Mapping mapping = mapper.map(Section.CELL, TypeHandle.of(type, null));
        if (mapping != null && type.valueType() instanceof EnumType states) {
            states.constants().forEach(mapping::convert);
        }
    }

    private void checkPlaces(
            Map<String, List<String>> recorded,
            Function<String, Collection<String>> present,
            TypeMapper mapper,
            Problems problems) {
        recorded.forEach((savedEntry, savedNames) -> {
            String entry = mapper.entryName(savedEntry);
            List<String> names = savedNames.stream()
                    .map(mapper::stateName)
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
            if (entry != null) {
                matcher.places(names, present.apply(entry), name -> false).reportDoubts(gone -> true, problems);
            }
        });
    }
}
