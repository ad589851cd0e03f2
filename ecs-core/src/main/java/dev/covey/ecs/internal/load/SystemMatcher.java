package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.migration.Change;
import dev.covey.ecs.internal.migration.EntryNames;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.SystemState;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.SharedConditions;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.DataType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the present names of systems' state whose saved names the game no longer has. Without that, a system would see again what
 * it has seen, or lose a local. State is handed over only where one reading of the change is possible, or where all agree.
 */
final class SystemMatcher {
    private final List<ScheduleRunner> schedules;
    private final Predicate<String> keeps;

    /** Takes the simulation's schedules, and the test for systems that are only switched off. */
    SystemMatcher(List<ScheduleRunner> schedules, Predicate<String> keeps) {
        this.schedules = schedules;
        this.keeps = keeps;
    }

    /**
     * Matches the systems that watch one clock or read one queue.
     *
     * @param isCaughtUp tells whether a saved one has nothing unread, so that its place is as good as any other such
     */
    Matching places(Collection<String> saved, Collection<String> present, Predicate<String> isCaughtUp) {
        Matching matching = new Matching(saved, present, isCaughtUp);
        List<Rule> renames = List.of(
                SystemMatcher::isSameMethod,
                SystemMatcher::isSameClass,
                (gone, arrived) -> gone.schedule().equals(arrived.schedule()),
                (gone, arrived) -> true);
        for (Rule rule : renames) {
            matching.pair(
                    false,
                    (gone, arrived) -> isCaughtUp.test(gone.name())
                            && gone.isOfCondition() == arrived.isOfCondition()
                            && !keeps.test(gone.system())
                            && rule.test(gone, arrived));
        }
        return matching;
    }

    /**
     * Returns what maps a cell's name after the changes to its name in the game. Only a local's can differ, which includes
     * the state of {@code runOnce}.
     *
     * @param saved the types of the saved cells, after the changes
     */
    UnaryOperator<String> cellNames(
            Stream<DataType<Object>> saved, WorldState world, boolean followsRenames, Problems problems) {
        Map<String, List<String>> savedByType = byType(saved);
        Map<String, List<String>> presentByType = byType(
                world.storage().cells().all().stream().filter(Cell::isSaved).map(Cell::type));
        Set<String> savedNames =
                savedByType.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Set<String> presentNames =
                presentByType.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Map<String, String> names = new HashMap<>();
        savedByType.forEach((type, ofType) -> {
            List<String> gone = without(ofType, presentNames);
            Matching matching =
                    locals(gone, without(presentByType.getOrDefault(type, List.of()), savedNames), followsRenames);
            matching.reportDoubts(SystemState::isOfCondition, problems);
            gone.forEach(name -> names.put(EntryNames.LOCAL + name, EntryNames.LOCAL + matching.presentName(name)));
        });
        return name -> names.getOrDefault(name, name);
    }

    private static Map<String, List<String>> byType(Stream<DataType<Object>> cells) {
        return cells.filter(cell -> EntryNames.isLocal(cell.name()))
                .collect(Collectors.groupingBy(
                        cell -> cell.valueType().name(),
                        TreeMap::new,
                        Collectors.mapping(cell -> EntryNames.subject(cell.name()), Collectors.toList())));
    }

    private static List<String> without(List<String> names, Set<String> others) {
        return names.stream().filter(name -> !others.contains(name)).toList();
    }

    /** Matches the locals of one type. With {@code followsRenames}, a system may have another method's or class's name. */
    private Matching locals(Collection<String> saved, Collection<String> present, boolean followsRenames) {
        Matching matching = new Matching(saved, present, name -> false);
        if (followsRenames) {
            // Every runOnce has the same part, and a new one that took an old one's state would never run.
            matching.pair(
                    false,
                    (gone, arrived) -> gone.part().equals(arrived.part())
                            && !keeps.test(gone.system())
                            && (isSameMethod(gone, arrived) || (isSameClass(gone, arrived) && !gone.isOfCondition())));
        }
        return matching;
    }

    // A condition is named after the first system that it governs and numbered among that one's, and both can change.
    private boolean isRegrouped(SystemState gone, SystemState arrived) {
        return gone.isOfCondition()
                && arrived.isOfCondition()
                && gone.schedule().equals(arrived.schedule())
                && gone.part().equals(arrived.part())
                && (gone.system().equals(arrived.system())
                        || schedules.stream()
                                .filter(schedule -> schedule.name().equals(gone.schedule()))
                                .anyMatch(
                                        schedule -> SharedConditions.exist(schedule, gone.system(), arrived.system())));
    }

    private static boolean isMoved(SystemState gone, SystemState arrived) {
        return gone.system().equals(arrived.system())
                && gone.isOfCondition() == arrived.isOfCondition()
                && gone.part().equals(arrived.part());
    }

    private static boolean isSameMethod(SystemState gone, SystemState arrived) {
        return gone.methodName().equals(arrived.methodName());
    }

    private static boolean isSameClass(SystemState gone, SystemState arrived) {
        return gone.className().equals(arrived.className());
    }

    private static List<SystemState> outermostFirst(Collection<String> names, Collection<String> except) {
        Set<String> excepted = new HashSet<>(except);
        return names.stream()
                .filter(name -> !excepted.contains(name))
                .map(SystemState::parse)
                .sorted(Comparator.comparingInt(SystemState::condition)
                        .reversed()
                        .thenComparing(SystemState::name))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private interface Rule extends BiPredicate<SystemState, SystemState> {}

    /** The saved names that are gone and the present ones that have arrived, as far as they are not paired. */
    final class Matching {
        private final List<SystemState> gone;
        private final List<SystemState> arrived;
        private final Predicate<String> isCaughtUp;
        private final Map<String, String> successors = new HashMap<>();

        private Matching(Collection<String> saved, Collection<String> present, Predicate<String> isCaughtUp) {
            gone = outermostFirst(saved, present);
            arrived = outermostFirst(present, saved);
            this.isCaughtUp = isCaughtUp;
            pair(true, SystemMatcher.this::isRegrouped);
            pair(false, (old, now) -> old.holder().equals(now.holder()));
            pair(false, SystemMatcher::isMoved);
        }

        String presentName(String saved) {
            return successors.getOrDefault(saved, saved);
        }

        /** Notes each saved name without a successor that one of the unpaired present names might be the successor of. */
        void reportDoubts(Predicate<SystemState> matters, Problems problems) {
            for (SystemState old : gone) {
                if (!arrived.isEmpty() && !keeps.test(old.system()) && matters.test(old)) {
                    problems.add("it knows how far " + old.name() + " has come, and this game has "
                            + arrived.stream().map(SystemState::name).collect(Collectors.joining(" and "))
                            + " instead. If it was renamed, declare " + renaming(old, arrived.get(0)) + "; if not, "
                            + Change.call("dropSystemState", old.name()));
                }
            }
        }

        private static String renaming(SystemState old, SystemState now) {
            return now.name().equals(new Change.MapSystem(old.system(), now.system()).systemState(old.name()))
                    ? Change.call("renameSystem", old.system(), now.system())
                    : Change.call("renameSystemState", old.name(), now.name());
        }

        private void pair(boolean inOrder, Rule rule) {
            for (SystemState heir : List.copyOf(arrived)) {
                List<SystemState> candidates =
                        gone.stream().filter(old -> rule.test(old, heir)).toList();
                if (!candidates.isEmpty() && (inOrder || isUnambiguous(candidates, rule))) {
                    successors.put(candidates.get(0).name(), heir.name());
                    gone.remove(candidates.get(0));
                    arrived.remove(heir);
                }
            }
        }

        private boolean isUnambiguous(List<SystemState> candidates, Rule rule) {
            long heirs = arrived.stream()
                    .filter(heir -> rule.test(candidates.get(0), heir))
                    .count();
            return heirs <= candidates.size()
                    && (candidates.size() == 1
                            || candidates.stream().map(SystemState::name).allMatch(isCaughtUp));
        }
    }
}
