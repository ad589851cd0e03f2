package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.format.SavedWorld.Requirement;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.load.KeptRemovals.Absence;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.migration.Mapping;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.SystemState;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Sorts all that a save holds into two new worlds: what the game loads, in its own types and layout, and what it only keeps. The
 * first source is the save, and a second is the data that the save had kept. It goes on after a problem, to find the others.
 */
final class ImageFitter {
    private final WorldState world;
    private final List<SavedWorld> sources;
    private final WorldImage saved;
    private final TypeMapper mapper;
    private final SystemMatcher matcher;
    private final Problems problems;
    private final ClockFitter clocks;
    private final TableFitter tables;
    private final KeptRemovals removals;
    private final SavedWorld loaded = SavedWorld.empty();
    private final SavedWorld kept = SavedWorld.empty();
    private final SortedSet<String> keptNames = new TreeSet<>();
    private List<Consumer<Mutator>> pairAmendments = List.of();

    ImageFitter(
            WorldState world,
            List<SavedWorld> sources,
            List<Absence> absences,
            TypeMapper mapper,
            SystemMatcher matcher,
            Problems problems) {
        this.world = world;
        this.sources = sources;
        this.mapper = mapper;
        this.matcher = matcher;
        this.problems = problems;
        saved = sources.get(0).image();
        clocks = new ClockFitter(sources, mapper);
        tables = new TableFitter(saved, mapper, clocks, problems);
        removals = new KeptRemovals(world, absences, mapper, matcher);
    }

    SavedWorld loaded() {
        return loaded;
    }

    SortedSet<String> keptNames() {
        return keptNames;
    }

    List<Consumer<Mutator>> pairAmendments() {
        return pairAmendments;
    }

    long[] orphans() {
        return tables.orphans();
    }

    /** Fills the loaded world, and returns what is kept. That counts only if there are {@link #keptNames}. */
    KeptTypes.Contents fitAll() {
        WorldImage image = loaded.image();
        image.tick = saved.tick;
        image.started = saved.started;
        image.gameVersion = saved.gameVersion;
        image.attachments = saved.attachments;
        image.slots = saved.slots;
        tables.fit(sources, image);
        keptNames.addAll(tables.keptNames());
        UnaryOperator<String> cellNames = matcher.cellNames(changedCellTypes(), world, true, problems);
        for (SavedWorld source : sources) {
            source.image().cells.values().forEach(cell -> fitCell(source.image(), cell, cellNames));
            for (QueueImage queue : source.image().queues.values()) {
                if (!source.image().equals(saved) || !removals.noteLeaving(queue)) {
                    fitQueue(queue);
                }
            }
            source.image().inbox.forEach(this::fitWaiting);
        }
        sources.forEach(this::fitNames);
        clocks.fitWatched(world, image, matcher, problems);
        clocks.fitKept(world, image, kept.image(), keptNames);
        keptNames.addAll(removals.keptNames().toList());
        addConfiguredCells();
        Linker.link(loaded, problems);
        if (image.tables.stream().anyMatch(ImageFitter::concernsPairs)) {
            boolean keepsData = !keptNames.isEmpty() || KeptTypes.isIn(image);
            pairAmendments = PairCheck.check(image, keepsData, problems);
        }
        if (!keptNames.isEmpty()) {
            kept.image().slots = saved.slots;
            tables.fitKept(kept.image());
        }
        return new KeptTypes.Contents(kept, removals.settle(image, kept.image()));
    }

    private static boolean concernsPairs(TableImage table) {
        return table.holdsPairs()
                || table.columns().stream().anyMatch(column -> column.type().is(Trait.LINK));
    }

    private Stream<DataType<Object>> changedCellTypes() {
        return sources.stream()
                .flatMap(source -> source.image().cells.values().stream())
                .map(cell -> mapper.changedType(cell.type()))
                .filter(Objects::nonNull);
    }

    private void fitCell(WorldImage source, ColumnImage cell, UnaryOperator<String> names) {
        Mapping mapping = mapper.map(Section.CELL, cell.handle, names);
        if (mapping == null) {
            return;
        }
        BitSet absent = new BitSet();
        ColumnImage converted = mapping.convert(cell, absent);
        DataType<Object> type = converted.type();
        if (type.is(Trait.INPUT) || (mapping.isKept() && cell.rows > 1)) {
            problems.attempt(
                    type.name(),
                    () -> absent.stream()
                            .forEach(player -> converted
                                    .column()
                                    .set(player, type.valueType().initialValue())));
        } else if (!absent.isEmpty()) {
            return;
        }
        clocks.carryStamps(source, cell, converted, Section.CELL);
        if (destination(mapping).cells.put(converted.name, converted) != null
                || (cell.rows > 1 && !type.is(Trait.INPUT) && !mapping.isKept())) {
            problems.add("it has more than one " + converted.name);
        }
    }

    private void fitQueue(QueueImage queue) {
        // With nothing in the queue, nothing is lost and no reader can see anything twice.
        if (queue.messages().isEmpty() && TypeEntries.isForeign(queue.handle().type())) {
            return;
        }
        Mapping mapping = mapper.map(Section.MESSAGE, queue.handle());
        if (mapping == null) {
            return;
        }
        List<Object> messages = new ArrayList<>();
        int[] positions = new int[queue.messages().size() + 1];
        for (int i = 0; i < queue.messages().size(); i++) {
            Optional.ofNullable(mapping.convert(queue.messages().get(i))).ifPresent(messages::add);
            positions[i + 1] = messages.size();
        }
        String name = mapping.target().type().name();
        SortedMap<String, QueueImage.Place> readers = SystemState.renamed(queue.readers(), mapper::stateName);
        readers.replaceAll((reader, place) -> new QueueImage.Place(positions[place.position()], place.missed()));
        SystemMatcher.Matching matching = matcher.places(
                readers.keySet(),
                readersOf(world, name),
                reader -> Objects.requireNonNull(readers.get(reader)).position() == messages.size());
        matching.reportDoubts(gone -> !messages.isEmpty(), problems);
        QueueImage converted = new QueueImage(
                mapping.target(),
                messages,
                positions[queue.older()],
                SystemState.renamed(readers, matching::presentName));
        if (destination(mapping).queues.put(name, converted) != null) {
            problems.add("it has more than one queue of " + name);
        }
    }

    /** Returns the names of the simulation's readers of a queue. */
    static List<String> readersOf(WorldState world, String message) {
        Channel channel = world.channels().named(message);
        return channel == null
                ? List.of()
                : channel.simulation().readers().stream()
                        .map(MessageQueue.Reader::name)
                        .toList();
    }

    private void fitWaiting(WaitingInput waiting) {
        Mapping mapping = mapper.map(Section.of(waiting), waiting.handle());
        Object value = mapping == null ? null : mapping.convert(waiting.value());
        if (mapping == null || value == null) {
            return;
        }
        DataType<Object> type = mapping.target().type();
        // Not every queue takes messages from outside, and not every cell is an input.
        boolean fits = waiting.player() == WaitingInput.MESSAGE
                ? TypeHandles.find(type.javaClass()).isPresent()
                : type.is(Trait.INPUT);
        if (!fits && !mapping.isKept()) {
            problems.add("it holds a waiting " + type + ", which cannot be given to this game");
        }
        destination(mapping).inbox.add(new WaitingInput(mapping.target(), waiting.player(), value));
    }

    private void fitNames(SavedWorld source) {
        source.siblingOrders().forEach((savedName, order) -> {
            String name = mapper.entryName(savedName);
            if (name != null) {
                int[] slots = Arrays.stream(order)
                        .filter(slot -> slot < saved.slots.indexSpace())
                        .toArray();
                (keptNames.contains(name) ? kept : loaded).siblingOrders().putIfAbsent(name, slots);
            }
        });
        source.image().emptiedCells.stream()
                .map(mapper::entryName)
                .filter(Objects::nonNull)
                .forEach(name -> (world.storage().cells().named(name) == null ? kept : loaded)
                        .image()
                        .emptiedCells
                        .add(name));
        for (Requirement unmet : Objects.requireNonNullElse(source.unmetRequirements(), Set.<Requirement>of())) {
            String holder = mapper.entryName(unmet.holder());
            String required = mapper.entryName(unmet.required());
            if (holder != null && required != null) {
                SavedWorld destination = keptNames.contains(holder) || keptNames.contains(required) ? kept : loaded;
                Objects.requireNonNull(destination.unmetRequirements()).add(new Requirement(holder, required));
            }
        }
    }

    private WorldImage destination(Mapping mapping) {
        if (!mapping.isKept()) {
            return loaded.image();
        }
        keptNames.add(mapping.target().type().name());
        return kept.image();
    }

    // A resource or state that a later version of the game sets up keeps the value that it was set up with.
    private void addConfiguredCells() {
        WorldImage image = loaded.image();
        for (Cell cell : world.storage().cells().all()) {
            Object configured = cell.configured();
            if (configured != null
                    && !image.cells.containsKey(cell.name())
                    && !image.emptiedCells.contains(cell.name())) {
                ColumnImage standIn = new ColumnImage(cell.name(), cell.handle(), 1);
                standIn.column().set(0, configured);
                image.cells.put(cell.name(), standIn);
            }
        }
    }
}
