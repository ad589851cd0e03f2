package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.SiblingLists;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.ContentVersion;
import dev.covey.ecs.internal.storage.DeferredChanges;
import dev.covey.ecs.internal.storage.Directory;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.platform.Intrinsics;
import dev.covey.ecs.reflect.Trait;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Puts an image's state back into a world, copying only what differs. One restorer does one restore: the constructor
 * does all that can fail, and {@link #restore} cannot.
 *
 * <p>In an image of the same world, an entity with the same id is the same entity, and keeps its transient data. In any
 * other image the ids mean nothing here, so every entity vanishes and every one returns.
 */
public final class Restorer {
    private static final SiblingLists NO_LINKS = new SiblingLists();

    private final WorldState state;
    private final Storage storage;
    private final WorldImage image;
    private final boolean sameWorld;
    private final IdentityHashMap<Table, TableImage> tables = new IdentityHashMap<>();
    private long[] vanished = new long[0];
    private long[] returned = new long[0];
    private long[] vanishedEntities = vanished;

    /** Finds a place for everything in the image. If that fails, the world is unchanged. */
    public Restorer(WorldState state, WorldImage image) {
        this.state = state;
        this.image = image;
        storage = state.storage();
        sameWorld = image.isOf(state);
        for (TableImage table : image.tables) {
            tables.put(
                    storage.tables()
                            .of(Realm.SIMULATED, table.columns().stream().map(this::component)),
                    table);
        }
        for (TableImage set : image.sparseSets) {
            tables.put(
                    component(set.columns().get(0)).sparseSet(Realm.SIMULATED).dense(), set);
        }
        tables.keySet().forEach(Table::activate);
        image.cells.forEach((name, cell) -> storage.cells().of(name, cell.handle, true));
        image.queues.values().forEach(queue -> state.channels().of(queue.handle()));
    }

    public long[] vanished() {
        return vanished;
    }

    public long[] returned() {
        return returned;
    }

    /** Returns those of {@link #vanished} that are no pairs. */
    public long[] vanishedEntities() {
        return vanishedEntities;
    }

    /** Returns those of {@link #returned} that are no pairs. Call it right after the restore. */
    public long[] returnedEntities() {
        return withoutPairs(returned);
    }

    public boolean isOfSameWorld() {
        return sameWorld;
    }

    /** Restores, and first names each entity that will vanish. */
    public void restore(LongConsumer vanishing) {
        compareEntities();
        vanishedEntities = withoutPairs(vanished);
        state.mutator().followOns().abandon(state.mutator());
        Arrays.stream(vanished).forEach(vanishing);
        if (hasTransientData()) {
            Arrays.stream(vanished).forEach(state.mutator()::stripTransient);
        }
        for (PairIndex pairs : state.mutator().relations().pairs()) {
            Arrays.stream(vanished).forEach(pairs::remove);
        }
        storage.settle();
        restoreClocks();
        restoreDirectory();
        state.tables().forEach(table -> restoreTable(table, null));
        state.sparseSets().forEach(set -> restoreTable(set.dense(), set));
        for (Relation relation : state.mutator().relations().all()) {
            relation.simulatedLists()
                    .copyFrom(image.relations.getOrDefault(relation.component().name(), NO_LINKS));
        }
        // A pair's ends never change, so only those that come and go alter the index.
        for (PairIndex pairs : state.mutator().relations().pairs()) {
            Arrays.stream(returned).forEach(pairs::add);
        }
        storage.cells().all().stream().filter(Cell::isSaved).forEach(this::restoreCell);
        restoreQueues();
        state.attachments().restoreFrom(image);
        storage.deferredChanges().forEach(DeferredChanges::recheckAll);
        storage.epoch().advance();
        storage.guard().failure(null);
        state.timeline().moveTo(image);
        if (!sameWorld) {
            state.timeline().forgetFuture();
        }
    }

    private ComponentInfo component(ColumnImage column) {
        ComponentInfo component = storage.components().of(column.handle);
        if (column.type().is(Trait.RELATIONSHIP)) {
            state.mutator().relations().of(component);
        }
        return component;
    }

    // Ids from another world say nothing about this one's, so there every entity vanishes and every one returns.
    private void compareEntities() {
        Slots now = state.directory().slots();
        if (!sameWorld) {
            vanished = now.occupants();
            returned = image.slots.occupants();
        } else if (image.slotsVersion != state.directory().version().get()) {
            LongArrayList gone = new LongArrayList();
            LongArrayList back = new LongArrayList();
            for (int slot = now.nextDifference(image.slots, 0);
                    slot >= 0;
                    slot = now.nextDifference(image.slots, slot + 1)) {
                if (now.isOccupied(slot)) {
                    gone.addLong(now.key(slot));
                }
                if (image.slots.isOccupied(slot)) {
                    back.addLong(image.slots.key(slot));
                }
            }
            vanished = gone.toLongArray();
            returned = back.toLongArray();
        }
    }

    private long[] withoutPairs(long[] ids) {
        return storage.tables().ofPairs().isEmpty()
                ? ids
                : Arrays.stream(ids).filter(id -> !storage.isPair(id)).toArray();
    }

    private boolean hasTransientData() {
        return storage.directory(Realm.TRANSIENT).slots().size() > 0
                || Stream.of(storage.components().sparse()).anyMatch(ComponentInfo::isTransient);
    }

    private void restoreDirectory() {
        Directory directory = state.directory();
        if (image.slotsVersion != directory.version().get()) {
            if (sameWorld) {
                // One that returns under the same key in the same row is not placed again, so it must not be forgotten.
                Arrays.stream(vanished)
                        .filter(entity -> !image.slots.isLive(entity))
                        .forEach(directory::forget);
            } else {
                directory.forgetAll();
            }
            directory.slots().copyFrom(image.slots);
            directory.reserve(0);
            directory.version().set(sameWorld ? image.slotsVersion : ContentVersion.UNKNOWN);
        }
        directory.slots().beginEra(!sameWorld);
    }

    private void restoreTable(Table table, @Nullable SparseSet set) {
        TableImage saved = tables.get(table);
        if (saved == null) {
            if (table.size() > 0) {
                restoreEntities(table, new KeysImage(new long[0]), set);
                Stream.of(table.columns()).forEach(ColumnData::touch);
            }
            return;
        }
        if (saved.entities().version != table.version().get() || !sameWorld) {
            restoreEntities(table, saved.entities(), set);
        }
        for (int i = 0; i < table.columns().length; i++) {
            restoreColumn(saved.columns().get(i), table.columns()[i]);
            table.columns()[i].expireViews();
        }
    }

    // Only rows whose entity differs are indexed again, and after a short rollback those are few.
    private void restoreEntities(Table table, KeysImage saved, @Nullable SparseSet set) {
        int before = table.size();
        int kept = sameWorld ? Math.min(before, saved.rows) : 0;
        table.resize(saved.rows);
        table.version().set(saved.version);
        long[] live = table.entities();
        if (kept == 0 && set == null) {
            System.arraycopy(saved.keys, 0, live, 0, saved.rows);
            state.directory().placeFrom(table, 0);
            return;
        }
        for (int row = nextMismatch(live, saved.keys, 0, kept);
                set != null && row < before;
                row = nextMismatch(live, saved.keys, row + 1, kept)) {
            set.index(live[row], -1);
        }
        Directory directory = state.directory();
        for (int row = nextMismatch(live, saved.keys, 0, kept);
                row < saved.rows;
                row = nextMismatch(live, saved.keys, row + 1, kept)) {
            live[row] = saved.keys[row];
            if (set == null) {
                directory.place(live[row], table, row);
            } else {
                set.index(live[row], row);
            }
        }
    }

    private static int nextMismatch(long[] live, long[] saved, int from, int end) {
        if (from >= end) {
            return from;
        }
        int offset = Intrinsics.mismatch(live, from, end, saved, from, end);
        return offset < 0 ? end : from + offset;
    }

    private void restoreCell(Cell cell) {
        cell.beforeRestore();
        ColumnImage saved = image.cells.get(cell.name());
        cell.resize(saved == null ? 0 : saved.rows);
        if (saved == null) {
            cell.data().touch();
        } else {
            restoreColumn(saved, cell.data());
        }
        cell.afterRestore();
    }

    private static void restoreColumn(ColumnImage saved, ColumnData column) {
        if (saved.version != column.contentVersion()) {
            saved.restoreTo(column);
        }
    }

    // Presentation sees everything as changed. It sees as added only what is new to it, so spawn effects do not repeat.
    private void restoreClocks() {
        state.clocks().forEach((key, clock) -> {
            ClockImage saved = image.clocks.getOrDefault(key, new ClockImage(0, Collections.emptySortedMap()));
            clock.catchUp(saved.now());
            for (ChangeClock.Cursor cursor : clock.cursors()) {
                if (cursor.isSimulation()) {
                    cursor.position(saved.cursors().getOrDefault(cursor.name(), ChangeClock.NEVER));
                    cursor.deferred().reset(saved.deferred().getOrDefault(cursor.name(), new long[0]));
                } else if (!sameWorld || !key.startsWith(ClockImage.Subject.ADDITIONS.key(""))) {
                    cursor.position(ChangeClock.NEVER);
                }
            }
        });
    }

    private void restoreQueues() {
        for (Channel channel : state.channels().all()) {
            QueueImage saved = image.queues.get(channel.name());
            if (saved == null) {
                channel.simulation().reset(List.of(), 0);
            } else {
                saved.restoreTo(channel.simulation());
            }
        }
    }
}
