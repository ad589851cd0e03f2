package dev.covey.ecs.internal.load;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.format.ArrayCodec;
import dev.covey.ecs.internal.migration.EntryNames;
import dev.covey.ecs.internal.migration.SystemState;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Lets a system that was switched off read each removal once when it returns. The game's queue of removals moves on
 * without it, and may not exist at all, so its place cannot be kept. What is kept is an {@link Absence}: what it had not
 * read, and who held the component. On its return it is owed the former, and those of the latter that hold it no more.
 *
 * <p>All readers share one queue, and each reads from its place to the end. So what is owed and no longer queued goes in
 * at the front, before the places of all the others.
 */
final class KeptRemovals {
    private final WorldState world;
    private final TypeMapper mapper;
    private final SystemMatcher matcher;

    // In the order in which the readers left.
    private final List<Absence> absences = new ArrayList<>();

    // Those that leave with this load. Their holders are known only once the tables are fitted.
    private final List<Absence> leaving = new ArrayList<>();

    /** Takes the absences that the save had kept, under their saved names. */
    KeptRemovals(WorldState world, List<Absence> saved, TypeMapper mapper, SystemMatcher matcher) {
        this.world = world;
        this.mapper = mapper;
        this.matcher = matcher;
        for (Absence absence : saved) {
            String queue = mapper.entryName(absence.queue);
            String reader = mapper.stateName(absence.reader);
            if (queue != null && reader != null) {
                absences.add(new Absence(queue, reader, absence.unread, absence.holders));
            }
        }
    }

    /** Notes the readers of a saved queue that are switched off. Returns whether that leaves nobody who needs the queue. */
    boolean noteLeaving(QueueImage saved) {
        DataType<?> type = saved.handle().type();
        String queue = mapper.entryName(type.name());
        if (queue == null
                || !queue.startsWith(EntryNames.REMOVALS)
                || type.valueType().kind() != Kind.ENTITY) {
            return false;
        }
        SortedMap<String, QueueImage.Place> readers = SystemState.renamed(saved.readers(), mapper::stateName);
        List<String> present = ImageFitter.readersOf(world, queue);
        SystemMatcher.Matching matching = matcher.places(readers.keySet(), present, reader -> false);
        int before = leaving.size();
        readers.forEach((reader, place) -> {
            if (mapper.keeps(SystemState.parse(reader).system()) && !present.contains(matching.presentName(reader))) {
                long[] unread = saved.messages().stream()
                        .skip(place.position())
                        .mapToLong(entity -> ((Entity) entity).toBits())
                        .toArray();
                leaving.add(new Absence(queue, reader, unread, new long[0]));
            }
        });
        return present.isEmpty() && leaving.size() - before == readers.size();
    }

    /** Returns the names of the places that stay kept. */
    Stream<String> keptNames() {
        return Stream.concat(absences.stream(), leaving.stream())
                .filter(absence -> !hasReturned(absence))
                .map(absence -> EntryNames.PLACE + absence.reader);
    }

    /** Gives the readers that have returned their places in the loaded image, and returns the absences that go on. */
    List<Absence> settle(WorldImage loaded, WorldImage kept) {
        // The last to leave goes first. One that left earlier is owed more, which then lies before the other's place.
        for (int i = absences.size() - 1; i >= 0; i--) {
            if (hasReturned(absences.get(i))) {
                resume(absences.remove(i), loaded);
            }
        }
        for (Absence absence : leaving) {
            long[] holders = LongStream.concat(holders(loaded, absence.queue), holders(kept, absence.queue))
                    .sorted()
                    .toArray();
            absences.add(new Absence(absence.queue, absence.reader, absence.unread, holders));
        }
        return absences;
    }

    private boolean hasReturned(Absence absence) {
        return ImageFitter.readersOf(world, absence.queue).contains(absence.reader);
    }

    private void resume(Absence absence, WorldImage image) {
        TypeHandle<Object> handle =
                Objects.requireNonNull(world.channels().named(absence.queue)).handle();
        QueueImage queue =
                image.queues.getOrDefault(absence.queue, new QueueImage(handle, List.of(), 0, new TreeMap<>()));
        long[] holding = holders(image, absence.queue).sorted().toArray();
        List<Entity> owed = LongStream.concat(
                        Arrays.stream(absence.unread),
                        Arrays.stream(absence.holders).filter(entity -> Arrays.binarySearch(holding, entity) < 0))
                .mapToObj(Entity::fromBits)
                .toList();

        // Its place is as late as it can be, because it may have read what comes before.
        Map<Object, Integer> lacking = new HashMap<>();
        owed.forEach(entity -> lacking.merge(entity, 1, Integer::sum));
        int position = queue.messages().size();
        for (int i = position - 1; i >= 0; i--) {
            position = takeOne(lacking, queue.messages().get(i)) ? i : position;
        }
        List<Object> messages = new ArrayList<>();
        owed.stream().filter(entity -> takeOne(lacking, entity)).forEach(messages::add);
        int added = messages.size();
        messages.addAll(queue.messages());

        SortedMap<String, QueueImage.Place> readers = new TreeMap<>();
        for (String reader : ImageFitter.readersOf(world, absence.queue)) {
            QueueImage.Place place = queue.readers().getOrDefault(reader, new QueueImage.Place(0, 0));
            readers.put(reader, new QueueImage.Place(place.position() + added, place.missed()));
        }
        readers.put(absence.reader, new QueueImage.Place(added > 0 ? 0 : position, 0));
        image.queues.put(absence.queue, new QueueImage(handle, messages, queue.older() + added, readers));
    }

    private static boolean takeOne(Map<Object, Integer> counts, Object entity) {
        return counts.merge(entity, -1, Integer::sum) >= 0;
    }

    private static LongStream holders(WorldImage image, String queue) {
        String component = EntryNames.subject(queue);
        return image.allTables()
                .filter(table -> table.names().contains(component))
                .flatMapToLong(table -> Arrays.stream(table.entities().keys(), 0, table.rows()));
    }

    /**
     * What a missing reader of a queue knew when it left.
     *
     * @param unread the removals that it had yet to read, in order
     * @param holders the entities that had the component, ascending
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Absence(String queue, String reader, long[] unread, long[] holders) {
        static Absence read(ByteReader in) {
            return new Absence(in.readString(), in.readString(), readEntities(in), readEntities(in));
        }

        void write(ByteWriter out) {
            out.writeString(queue);
            out.writeString(reader);
            for (long[] entities : List.of(unread, holders)) {
                out.writeUnsigned(entities.length);
                ArrayCodec.writeKeys(entities, entities.length, out);
            }
        }

        private static long[] readEntities(ByteReader in) {
            return ArrayCodec.readKeys(in.readCount("entities"), in);
        }
    }
}
