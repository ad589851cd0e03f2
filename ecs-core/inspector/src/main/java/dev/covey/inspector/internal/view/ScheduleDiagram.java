package dev.covey.inspector.internal.view;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One schedule's systems with their times, and the arrows between them by their places in the list. */
public final class ScheduleDiagram {
    private static final int MAX_SCHEDULES = 200;
    private static final int MAX_SYSTEMS = 500;
    private static final int MAX_ARROWS = 2000;
    private static final int MAX_RANKED = 10;
    private static final int MAX_REASON_LENGTH = 300;

    private ScheduleDiagram() {}

    /** With no such schedule it takes {@code FIXED_UPDATE}, or else the first. */
    public static Graph of(Diagnostics diagnostics, String name, TimeSpan span) {
        List<Schedule> schedules = diagnostics.schedules();
        Schedule shown = schedules.stream()
                .filter(schedule -> schedule.name().equals(name))
                .findFirst()
                .orElse(
                        schedules.isEmpty() || schedules.contains(Schedules.FIXED_UPDATE)
                                ? Schedules.FIXED_UPDATE
                                : schedules.get(0));
        ScheduleReport report = diagnostics.report(shown);
        List<TimeSpan.Use> uses = span.uses();
        Map<String, TimeSpan.Use> byName = uses.stream()
                .filter(use -> use.time().schedule().equals(shown))
                .collect(Collectors.toMap(use -> use.time().system(), use -> use));
        // A past tick lacks the systems that were added after it.
        List<ScheduleReport.Entry> systems = report.systems().stream()
                .filter(system -> byName.containsKey(system.name()))
                .limit(MAX_SYSTEMS)
                .toList();
        List<Node> nodes = systems.stream()
                .map(system -> node(system, Objects.requireNonNull(byName.get(system.name()))))
                .toList();
        return new Graph(
                shown.name(),
                schedules.stream().limit(MAX_SCHEDULES).map(Choice::of).toList(),
                nodes,
                arrows(systems, report.ambiguities()),
                byName.size() - nodes.size(),
                span.ticks(),
                costliest(uses, span.ticks()));
    }

    private static Node node(ScheduleReport.Entry system, TimeSpan.Use use) {
        SystemTime time = use.time();
        boolean split = system.split() && time.lastParts() > 1;
        return new Node(
                Labels.cut(system.name(), MAX_REASON_LENGTH),
                Labels.of(system.name()),
                system.stage(),
                system.wave(),
                split,
                system.split() ? howSplit(time) : Labels.of(system.threading(), MAX_REASON_LENGTH),
                time.hasRun(),
                use.runs(),
                use.nanos());
    }

    // The report says what may be split. Whether it is depends on the work.
    private static String howSplit(SystemTime time) {
        if (time.lastParts() > 1) {
            return "split across threads, in " + time.lastParts() + " parts";
        }
        return time.lastParts() == 0 ? "may be split" : "on one thread, until it has more work";
    }

    private static List<Ranked> costliest(List<TimeSpan.Use> uses, int ticks) {
        // Frames go on during a pause, so a system that ran more often than the ticks counts with one run.
        ToLongFunction<TimeSpan.Use> cost = use -> use.nanos() / Math.max(use.runs(), ticks);
        List<TimeSpan.Use> costly =
                uses.stream().filter(use -> use.nanos() > 0 && use.runs() > 0).toList();
        double total = Math.max(1, costly.stream().mapToLong(cost).sum());
        return costly.stream()
                .sorted(Comparator.comparingLong(cost).reversed())
                .limit(MAX_RANKED)
                .map(use -> new Ranked(
                        Labels.of(use.time().system()),
                        Choice.of(use.time().schedule()),
                        cost.applyAsLong(use),
                        cost.applyAsLong(use) / total))
                .toList();
    }

    private static List<Arrow> arrows(List<ScheduleReport.Entry> systems, List<ScheduleReport.Ambiguity> ambiguities) {
        Map<String, Integer> places = new HashMap<>();
        systems.forEach(system -> places.put(system.name(), places.size()));
        ToIntFunction<String> place = system -> places.getOrDefault(system, -1);
        Stream<Arrow> ordered = systems.stream()
                .flatMap(system -> system.after().stream()
                        .map(earlier -> new Arrow(place.applyAsInt(earlier), place.applyAsInt(system.name()), null)));
        Stream<Arrow> contested = ambiguities.stream()
                .map(pair -> new Arrow(
                        place.applyAsInt(pair.first()),
                        place.applyAsInt(pair.second()),
                        Labels.of(String.join(", ", pair.data()))));
        return Stream.concat(ordered, contested)
                .filter(arrow -> arrow.from() >= 0 && arrow.to() >= 0)
                .limit(MAX_ARROWS)
                .toList();
    }

    /** The times cover so many {@code ticks}, and the {@code costliest} systems are those of all schedules. */
    public record Graph(
            String name,
            List<Choice> schedules,
            List<Node> systems,
            List<Arrow> arrows,
            int leftOut,
            int ticks,
            List<Ranked> costliest) {}

    public record Ranked(String label, Choice schedule, long nanos, double share) {}

    public record Choice(String name, String label, boolean simulation) {
        static Choice of(Schedule schedule) {
            return new Choice(schedule.name(), Labels.of(schedule.name()), schedule.isSimulation());
        }
    }

    public record Node(
            String name,
            String label,
            int stage,
            int wave,
            boolean split,
            String threading,
            boolean hasRun,
            long runs,
            long totalNanos) {}

    /** An order that the game asked for, or one that follows from both systems using the {@code contested} data. */
    public record Arrow(int from, int to, @Nullable String contested) {}
}
