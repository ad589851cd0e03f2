package dev.covey.inspector.internal.view;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One schedule's systems with their times, and the arrows between them by their places in the list. */
public final class ScheduleDiagram {
    private static final int MAX_SCHEDULES = 200;
    private static final int MAX_SYSTEMS = 500;
    private static final int MAX_ARROWS = 2000;
    private static final int MAX_REASON_LENGTH = 300;

    private ScheduleDiagram() {}

    /** With no such schedule it takes {@code FIXED_UPDATE}, or else the first. */
    public static Graph of(Diagnostics diagnostics, String name) {
        List<Schedule> schedules = diagnostics.schedules();
        Schedule shown = schedules.stream()
                .filter(schedule -> schedule.name().equals(name))
                .findFirst()
                .orElse(
                        schedules.isEmpty() || schedules.contains(Schedules.FIXED_UPDATE)
                                ? Schedules.FIXED_UPDATE
                                : schedules.get(0));
        ScheduleReport report = diagnostics.report(shown);
        Map<String, SystemTime> times = diagnostics.times().stream()
                .filter(time -> time.schedule().equals(shown))
                .collect(Collectors.toMap(SystemTime::system, time -> time));
        List<Node> nodes = report.systems().stream()
                .limit(MAX_SYSTEMS)
                .map(system -> node(system, Objects.requireNonNull(times.get(system.name()))))
                .toList();
        return new Graph(
                shown.name(),
                schedules.stream()
                        .limit(MAX_SCHEDULES)
                        .map(schedule ->
                                new Choice(schedule.name(), Labels.of(schedule.name()), schedule.isSimulation()))
                        .toList(),
                nodes,
                arrows(report),
                report.systems().size() - nodes.size());
    }

    private static Node node(ScheduleReport.Entry system, SystemTime time) {
        return new Node(
                Labels.cut(system.name(), MAX_REASON_LENGTH),
                Labels.of(system.name()),
                system.stage(),
                system.wave(),
                system.split(),
                Labels.of(system.threading(), MAX_REASON_LENGTH),
                time.runs(),
                time.totalNanos());
    }

    private static List<Arrow> arrows(ScheduleReport report) {
        Map<String, Integer> places = new HashMap<>();
        report.systems().forEach(system -> places.put(system.name(), places.size()));
        ToIntFunction<String> place = system -> Objects.requireNonNull(places.get(system));
        Stream<Arrow> ordered = report.systems().stream()
                .flatMap(system -> system.after().stream()
                        .map(earlier -> new Arrow(place.applyAsInt(earlier), place.applyAsInt(system.name()), null)));
        Stream<Arrow> contested = report.ambiguities().stream()
                .map(pair -> new Arrow(
                        place.applyAsInt(pair.first()),
                        place.applyAsInt(pair.second()),
                        Labels.of(String.join(", ", pair.data()))));
        return Stream.concat(ordered, contested)
                .filter(arrow -> arrow.to() < MAX_SYSTEMS)
                .limit(MAX_ARROWS)
                .toList();
    }

    public record Graph(String name, List<Choice> schedules, List<Node> systems, List<Arrow> arrows, int leftOut) {}

    public record Choice(String name, String label, boolean simulation) {}

    public record Node(
            String name,
            String label,
            int stage,
            int wave,
            boolean split,
            String threading,
            long runs,
            long totalNanos) {}

    /** An order that the game asked for, or one that follows from both systems using the {@code contested} data. */
    public record Arrow(int from, int to, @Nullable String contested) {}
}
