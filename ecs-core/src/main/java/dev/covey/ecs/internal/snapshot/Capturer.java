package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.command.Relation;
import dev.covey.ecs.internal.command.SiblingLists;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Table;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Copies a world's simulated state into images, skipping what an image already has. */
public final class Capturer {
    private static final WorldImage NOTHING = new WorldImage();

    private final WorldState state;
    private WeakReference<WorldImage> latest = new WeakReference<>(NOTHING);

    public Capturer(WorldState state) {
        this.state = state;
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
        if (image.origin != state.timeline()) {
            image.columnBuffers.clear();
            image.keyBuffers.clear();
        }
        image.origin = state.timeline();
        image.started = state.timeline().isStarted();
        image.tick = state.timeline().tick();
        image.step = state.timeline().step();
        if (image.slotsVersion != state.directory().version().get()) {
            image.slots.copyFrom(state.directory().slots());
            image.slotsVersion = state.directory().version().get();
        }
        copyTables(state.tables(), image.tables, image, donor);
        copyTables(state.sparseSets().stream().map(SparseSet::dense).toList(), image.sparseSets, image, donor);
        copyCells(image, donor);
        copyRelations(image);
        image.clocks.clear();
        state.clocks().forEach((key, clock) -> image.clocks.put(key, ClockImage.of(clock)));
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

    private void copyRelations(WorldImage image) {
        Map<String, SiblingLists> reusable = Map.copyOf(image.relations);
        image.relations.clear();
        for (Relation relation : state.mutator().relations().all()) {
            if (relation.simulatedLists().size() > 0) {
                String name = relation.component().name();
                SiblingLists copy = Objects.requireNonNullElseGet(reusable.get(name), SiblingLists::new);
                copy.copyFrom(relation.simulatedLists());
                image.relations.put(name, copy);
            }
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
            copy = copy == null || copy.shared ? new ColumnImage(store.name(), store.binding(), rows) : copy;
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
