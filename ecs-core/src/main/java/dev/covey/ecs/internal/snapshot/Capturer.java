package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.SiblingLists;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Table;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies a world's simulated state into images. A part whose version an image already has is not copied, and a new
 * image takes such parts from the one before. A part that two images hold is marked as shared, and is then replaced and
 * never overwritten.
 */
public final class Capturer {
    private static final int SPARE_TABLES = 16;
    private static final WorldImage NOTHING = new WorldImage();

    private final WorldState state;
    private WeakReference<WorldImage> latest = new WeakReference<>(NOTHING);

    private int gameVersion;

    public Capturer(WorldState state) {
        this.state = state;
    }

    public int gameVersion() {
        return gameVersion;
    }

    public void gameVersion(int version) {
        gameVersion = version;
    }

    /** Returns a new image, which shares unchanged columns with the image before it. */
    public WorldImage capture() {
        WorldImage image = new WorldImage();
        fill(image, Objects.requireNonNullElse(latest.get(), NOTHING));
        latest = new WeakReference<>(image);
        return image;
    }

    /** Overwrites an image. It starts no sharing, so a ring of images settles on its own buffers and makes no garbage. */
    public void captureInto(WorldImage image) {
        fill(image, NOTHING);
    }

    /** Returns an image that copies no column, for a caller that is done with it before the world next changes. */
    public WorldImage borrow() {
        WorldImage image = new WorldImage();
        image.borrowed = true;
        image.slots = state.directory().slots();
        image.slotsVersion = state.directory().version().get();
        fill(image, NOTHING);
        return image;
    }

    private void fill(WorldImage image, WorldImage donor) {
        state.storage().settle();
        if (!image.isOf(state)) {
            image.relations.clear();
            image.columnBuffers.clear();
            image.keyBuffers.clear();
        }
        image.origin = state.timeline();
        image.gameVersion = gameVersion;
        image.registeredRequirements = state.mutator().recipes().registered();
        image.started = state.timeline().isStarted();
        image.tick = state.timeline().tick();
        image.step = state.timeline().step();
        state.attachments().copyTo(image);
        copySlots(image, donor);
        copyTables(state.tables(), image.tables, image, donor);
        copyTables(state.sparseSets().stream().map(SparseSet::dense).toList(), image.sparseSets, image, donor);
        copyCells(image, donor);
        copyRelations(image, donor);
        dropUnusedBuffers(image);
        image.clocks.clear();
        state.clocks().forEach((key, clock) -> image.clocks.put(key, ClockImage.withDeferred(clock, state.storage())));
        image.queues.clear();
        for (Channel channel : state.channels().all()) {
            if (channel.isSimulated()) {
                image.queues.put(channel.name(), QueueImage.of(channel));
            }
        }
    }

    private static void copyTables(List<Table> tables, List<TableImage> copies, WorldImage image, WorldImage donor) {
        copies.clear();
        for (Table table : tables) {
            if (table.size() > 0) {
                List<ColumnImage> columns = new ArrayList<>(table.columns().length);
                for (ColumnData column : table.columns()) {
                    columns.add(copy(column, table.size(), image, donor));
                }
                copies.add(new TableImage(copyKeys(table, image, donor), columns));
            }
        }
    }

    private void copyCells(WorldImage image, WorldImage donor) {
        image.cells.clear();
        image.emptiedCells.clear();
        for (Cell cell : state.storage().cells().all()) {
            if (cell.isSaved() && cell.isPresent()) {
                image.cells.put(cell.name(), copy(cell.data(), cell.rows(), image, donor));
            } else if (cell.configured() != null) {
                image.emptiedCells.add(cell.name());
            }
        }
    }

    private void copySlots(WorldImage image, WorldImage donor) {
        long version = state.directory().version().get();
        if (image.slotsVersion == version) {
            return;
        }
        image.slotsVersion = version;
        if (donor.slotsVersion == version) {
            image.slots = share(donor.slots, image, donor);
            return;
        }
        if (image.shared.remove(image.slots)) {
            image.slots = new Slots(false, true, 0);
        }
        image.slots.copyFrom(state.directory().slots());
    }

    private void copyRelations(WorldImage image, WorldImage donor) {
        for (Relation relation : state.mutator().relations().all()) {
            String name = relation.component().name();
            SiblingLists live = relation.simulatedLists();
            SiblingLists own = image.relations.remove(name);
            if (live.size() == 0) {
                image.shared.remove(own);
            } else {
                image.relations.put(
                        name, image.borrowed ? live : copy(live, own, donor.relations.get(name), image, donor));
            }
        }
    }

    private static SiblingLists copy(
            SiblingLists live,
            @Nullable SiblingLists own,
            @Nullable SiblingLists donated,
            WorldImage image,
            WorldImage donor) {
        long version = live.version().get();
        if (own != null && own.version().get() == version) {
            return own;
        } else if (donated != null && donated.version().get() == version) {
            return share(donated, image, donor);
        }
        SiblingLists copy = own == null || image.shared.remove(own) ? new SiblingLists() : own;
        copy.copyFrom(live);
        return copy;
    }

    private static <T> T share(T part, WorldImage image, WorldImage donor) {
        image.shared.add(part);
        donor.shared.add(part);
        return part;
    }

    // Buffers of tables that have emptied are kept for when they fill again, but not without end.
    private static void dropUnusedBuffers(WorldImage image) {
        if (image.keyBuffers.size() > 2 * (image.tables.size() + image.sparseSets.size()) + SPARE_TABLES) {
            Set<Object> used = Collections.newSetFromMap(new IdentityHashMap<>());
            image.allTables().forEach(table -> {
                used.add(table.entities());
                used.addAll(table.columns());
            });
            used.addAll(image.cells.values());
            image.keyBuffers.values().retainAll(used);
            image.columnBuffers.values().retainAll(used);
        }
    }

    private static ColumnImage copy(ColumnData column, int rows, WorldImage image, WorldImage donor) {
        if (image.borrowed) {
            return ColumnImage.borrowing(column, rows);
        }
        Store store = column.store();
        long version = column.contentVersion();
        ColumnImage copy = image.columnBuffers.get(column.version());
        if (copy != null && copy.version == version) {
            return copy;
        }
        ColumnImage donated = donor.columnBuffers.get(column.version());
        if (donated != null && donated.version == version) {
            donated.shared = true;
            copy = donated;
        } else {
            copy = copy == null || copy.shared ? new ColumnImage(store.name(), store.handle(), rows) : copy;
            copy.copyFrom(column, rows);
            copy.version = version;
        }
        image.columnBuffers.put(column.version(), copy);
        return copy;
    }

    private static KeysImage copyKeys(Table table, WorldImage image, WorldImage donor) {
        if (image.borrowed) {
            return new KeysImage(table.entities(), table.size());
        }
        KeysImage copy = image.keyBuffers.get(table.version());
        if (copy != null && copy.version == table.version().get()) {
            return copy;
        }
        KeysImage donated = donor.keyBuffers.get(table.version());
        if (donated != null && donated.version == table.version().get()) {
            donated.shared = true;
            copy = donated;
        } else {
            copy = copy == null || copy.shared ? new KeysImage(new long[0]) : copy;
            copy.copyFrom(table);
        }
        image.keyBuffers.put(table.version(), copy);
        return copy;
    }
}
