package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TypeBinding;
import java.util.List;
import java.util.Optional;

/** Makes a save fit the running game: converts its foreign types, lays it out as the game does, and links it. */
public final class Migrator {
    private final WorldState world;
    private final Converter converter;
    private final WorldImage image;
    private boolean layoutDiffers;

    private Migrator(WorldState world, Converter converter, WorldImage image) {
        this.world = world;
        this.converter = converter;
        this.image = image;
    }

    /** Reads a save's body into an image that the world can take. The world is not changed. */
    public static WorldImage read(ByteReader body, WorldState world, Limits limits, MigrationRules rules) {
        Catalog catalog = Catalog.of(world);
        SavedWorld saved = ImageReader.read(
                body, new TypeEntries(catalog, world.storage().vocabulary().entityType()), limits);
        new Migrator(world, new Converter(rules, catalog), saved.image()).migrateAll();
        Linker.link(saved);
        return saved.image();
    }

    private void migrateAll() {
        migrateTables();
        migrateCells();
        addConfiguredCells();
        world.clocks().forEach(this::migrateClock);
        List<QueueImage> queues = List.copyOf(image.queues.values());
        image.queues.clear();
        queues.forEach(this::migrateQueue);
    }

    private void migrateTables() {
        image.tables.replaceAll(table -> migrateTable(table, false));
        image.sparseSets.replaceAll(set -> migrateTable(set, true));
        if (layoutDiffers) {
            Regrouper.regroup(image);
        }
    }

    private void migrateCells() {
        List<ColumnImage> cells = image.cells.values().stream()
                .flatMap(cell -> migrateColumn(Section.CELL, cell).stream())
                .toList();
        image.cells.clear();
        for (ColumnImage cell : cells) {
            if (image.cells.put(cell.name, cell) != null
                    || (cell.rows > 1 && !cell.type().is(Trait.INPUT))) {
                throw new FormatException("it has more than one " + cell.name);
            }
        }
    }

    private void migrateClock(String key, ChangeClock clock) {
        ClockImage saved = image.clocks.get(key);
        if (saved != null) {
            List<String> watchers = List.copyOf(ClockImage.of(clock).cursors().keySet());
            image.clocks.put(key, new ClockImage(saved.now(), converter.places(saved.cursors(), watchers)));
        }
    }

    private TableImage migrateTable(TableImage table, boolean sparse) {
        List<ColumnImage> columns = table.columns().stream()
                .flatMap(column -> migrateColumn(Section.COMPONENT, column).stream())
                .toList();
        TableImage migrated = new TableImage(table.entities(), columns);
        layoutDiffers |= !migrated.names().equals(table.names())
                || columns.stream().anyMatch(column -> column.type().is(Trait.SPARSE) != sparse);
        return migrated;
    }

    private Optional<ColumnImage> migrateColumn(Section section, ColumnImage saved) {
        TypeBinding<Object> target = converter.targetOf(section, saved.binding);
        if (target == null) {
            return Optional.empty();
        }
        if (!TypeEntries.isForeign(saved.type())) {
            validate(saved);
            return Optional.of(saved);
        }
        ColumnImage migrated = new ColumnImage(target.type().name(), target, saved.rows);
        Column<Object> from = saved.column();
        Column<Object> to = migrated.column();
        for (int row = 0; row < saved.rows; row++) {
            to.set(row, converter.convert(from.get(row), saved.type(), target.type()));
        }
        if (migrated.name.equals(saved.name)) {
            migrated.added = saved.added;
            migrated.changed = saved.changed;
        }
        return Optional.of(migrated);
    }

    private void migrateQueue(QueueImage saved) {
        DataType<Object> savedType = saved.binding().type();
        if (saved.messages().isEmpty() && TypeEntries.isForeign(savedType)) {
            return;
        }
        TypeBinding<Object> target = converter.targetOf(Section.MESSAGE, saved.binding());
        if (target == null) {
            return;
        }
        String name = target.type().name();
        List<Object> messages = saved.messages().stream()
                .map(message -> converter.convert(message, savedType, target.type()))
                .toList();
        // With nothing in the queue, no reader can see anything twice.
        List<String> readers = messages.isEmpty() ? List.of() : readersOf(name);
        QueueImage migrated =
                new QueueImage(target, messages, saved.older(), converter.places(saved.readers(), readers));
        if (image.queues.put(name, migrated) != null) {
            throw new FormatException("it has more than one queue of " + name);
        }
    }

    private List<String> readersOf(String message) {
        Channel channel = world.channels().named(message);
        return channel == null
                ? List.of()
                : channel.simulation().readers().stream()
                        .map(MessageQueue.Reader::name)
                        .toList();
    }

    // Making each value runs the game's constructors, which may refuse it.
    private static void validate(ColumnImage saved) {
        if (saved.type().is(Trait.VALIDATED) || saved.binding.columns() == null) {
            Column<Object> column = saved.column();
            for (int row = 0; row < saved.rows; row++) {
                column.set(row, column.get(row));
            }
        }
    }

    // A resource or state that a later version of the game sets up keeps the value that it was set up with.
    private void addConfiguredCells() {
        for (Cell cell : world.storage().cells().all()) {
            Object configured = cell.configured();
            if (configured != null
                    && !image.cells.containsKey(cell.name())
                    && !image.emptiedCells.contains(cell.name())) {
                ColumnImage standIn = new ColumnImage(cell.name(), cell.binding(), 1);
                standIn.column().set(0, configured);
                image.cells.put(cell.name(), standIn);
            }
        }
    }
}
