package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Directory;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.DataType;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Everything that can affect a later tick, as it lives in a running world. */
public record WorldState(
        Storage storage, Mutator mutator, Channels channels, Timeline timeline, Attachments attachments) {
    public static WorldState empty() {
        Storage storage = new Storage();
        Channels channels = new Channels();
        storage.onCompact(channels::compact);
        return new WorldState(storage, new Mutator(storage), channels, new Timeline(), new Attachments());
    }

    Directory directory() {
        return storage.directory(Realm.SIMULATED);
    }

    /** Returns the active simulated tables in their defined order. Some may be empty. */
    List<Table> tables() {
        return storage.tables().sorted().stream()
                .filter(table -> table.realm() == Realm.SIMULATED)
                .toList();
    }

    /** Returns the simulated sparse sets by name, empty ones included. */
    List<SparseSet> sparseSets() {
        return Stream.of(storage.components().sparse())
                .filter(component -> !component.isTransient())
                .map(component -> component.sparseSet(Realm.SIMULATED))
                .toList();
    }

    /** Returns the simulated types that this world has met: components, then cells, then messages, each by name. */
    public Stream<DataType<?>> typesInUse() {
        return Stream.of(
                        storage.components().all().stream()
                                .filter(component -> !component.isTransient())
                                .map(Store::type),
                        storage.cells().all().stream().filter(Cell::isSaved).map(Store::type),
                        Stream.of(channels.all())
                                .filter(Channel::isSimulated)
                                .map(channel -> channel.handle().type()))
                .flatMap(types -> types);
    }

    /** Returns the clocks that anyone watches, by the names under which they are saved. */
    public SortedMap<String, ChangeClock> clocks() {
        SortedMap<String, ChangeClock> clocks = new TreeMap<>();
        for (ComponentInfo component : storage.components().all()) {
            if (!component.isTransient()) {
                putIfWatched(clocks, ClockImage.Subject.ADDITIONS, component, component.additions());
                putIfWatched(clocks, ClockImage.Subject.CHANGES, component, component.changes());
            }
        }
        for (Cell cell : storage.cells().all()) {
            if (cell.isSaved()) {
                putIfWatched(clocks, ClockImage.Subject.CELL, cell, cell.changes());
            }
        }
        return clocks;
    }

    private static void putIfWatched(
            Map<String, ChangeClock> clocks, ClockImage.Subject subject, Store store, ChangeClock clock) {
        if (!clock.cursors().isEmpty()) {
            clocks.put(subject.key(store.name()), clock);
        }
    }
}
