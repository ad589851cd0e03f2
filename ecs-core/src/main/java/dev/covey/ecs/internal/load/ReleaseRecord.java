package dev.covey.ecs.internal.load;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.format.TypeTextParser;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.TypeText;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * All that the saves of one version of a game can name, a line for each. A type that had several shapes under that version has a
 * line for each shape.
 */
public final class ReleaseRecord {
    private static final String SYSTEM = "system";
    private static final String WATCHER = "watcher";
    private static final String READER = "reader";

    final Map<Section, List<DataType<Object>>> types = new EnumMap<>(Section.class);

    /** As {@code schedule/system}. */
    final List<String> systems = new ArrayList<>();

    /** The names of the places on each clock, and in each queue. */
    final SortedMap<String, List<String>> watchers = new TreeMap<>();

    final SortedMap<String, List<String>> readers = new TreeMap<>();

    /** Reads lines. Those that are blank or start with {@code #} are comments. */
    public ReleaseRecord(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isBlank() && !lines.get(i).startsWith("#")) {
                    read(new TypeTextParser(lines.get(i), Entity.TYPE));
                }
            } catch (CoveyException e) {
                throw new FormatException("line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
    }

    /** Returns the lines of a game as it is today. */
    public static SortedSet<String> linesOf(WorldState world, List<ScheduleRunner> schedules) {
        SortedSet<String> lines = new TreeSet<>();
        Catalog catalog = Catalog.of(world);
        for (TypeHandle<?> handle : catalog.all()) {
            DataType<?> type = handle.type();
            Stream.of(Section.COMPONENT, Section.CELL)
                    .filter(section -> catalog.find(section, type.name()) != null)
                    .forEach(section -> lines.add(line(section, type)));
        }
        world.storage().cells().all().stream()
                .filter(Cell::isSaved)
                .forEach(cell -> lines.add(line(Section.CELL, cell.type())));
        for (Channel channel : world.channels().all()) {
            for (String reader : ImageFitter.readersOf(world, channel.name())) {
                lines.add(line(Section.MESSAGE, channel.handle().type()));
                lines.add(line(READER, channel.name(), TypeText.of(reader)));
            }
        }
        world.clocks()
                .forEach((key, clock) -> ClockImage.of(clock)
                        .cursors()
                        .keySet()
                        .forEach(cursor -> lines.add(line(WATCHER, key, TypeText.of(cursor)))));
        schedules.forEach(schedule -> schedule.steps()
                .forEach(step -> lines.add(
                        line(SYSTEM, schedule.name(), TypeText.of(step.system().name())))));
        return lines;
    }

    private static String line(Section section, DataType<?> type) {
        return line(wordFor(section), type.name(), TypeText.of(type.valueType()));
    }

    private static String line(String word, String name, String content) {
        return word + " " + TypeText.of(name) + ": " + content;
    }

    private static String wordFor(Section section) {
        return section == Section.CELL ? "resource" : section.name().toLowerCase(Locale.ROOT);
    }

    private void read(TypeTextParser line) {
        String word = line.readName();
        String name = line.readName();
        line.require(":");
        switch (word) {
            case SYSTEM -> systems.add(name + "/" + line.readName());
            case WATCHER ->
                watchers.computeIfAbsent(name, unused -> new ArrayList<>()).add(line.readName());
            case READER ->
                readers.computeIfAbsent(name, unused -> new ArrayList<>()).add(line.readName());
            default ->
                types.computeIfAbsent(sectionOf(word), unused -> new ArrayList<>())
                        .add(TypeEntries.foreign(name, line.readType(), false));
        }
        line.requireEnd();
    }

    private static Section sectionOf(String word) {
        return Stream.of(Section.values())
                .filter(section -> wordFor(section).equals(word))
                .findFirst()
                .orElseThrow(() -> new FormatException("no line starts with " + word));
    }
}
