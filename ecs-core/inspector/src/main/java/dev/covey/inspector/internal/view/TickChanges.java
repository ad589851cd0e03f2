package dev.covey.inspector.internal.view;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.reflect.Trait;
import dev.covey.inspector.internal.view.ChangeCounter.What;
import dev.covey.inspector.internal.view.EntityLookup.TableFinder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one tick did: who came and went, which components and pairs did, and which fields changed in how many entities. */
public final class TickChanges {
    private static final int MAX_LINES = 200;
    private static final int MAX_TEXT_LENGTH = 60;

    private final WorldView before;
    private final WorldView after;
    private final Map<ChangeCounter.Subject, ChangeCounter> tallies = new LinkedHashMap<>();

    private TickChanges(WorldView before, WorldView after) {
        this.before = before;
        this.after = after;
    }

    public static OfTick between(WorldView before, WorldView after) {
        TickChanges changes = new TickChanges(before, after);
        after.tables().forEach(changes::compareTable);
        before.tables().forEach(changes::findDespawned);
        after.sparseSets().forEach(set -> changes.compareSet(set, before, What.ADDED));
        before.sparseSets().forEach(set -> changes.compareSet(set, after, What.REMOVED));
        changes.comparePairs();
        changes.compareCells();
        List<ChangeCounter.Line> lines = changes.tallies.entrySet().stream()
                .filter(entry -> entry.getValue().total() > 0)
                .map(entry -> entry.getValue().line(entry.getKey()))
                .sorted(Comparator.comparing(ChangeCounter.Line::what))
                .toList();
        return new OfTick(
                after.tick(), lines.stream().limit(MAX_LINES).toList(), Math.max(0, lines.size() - MAX_LINES));
    }

    private void compareTable(TableView table) {
        TableFinder origins = new TableFinder(before);
        Map<TableView, Move> moves = new HashMap<>();
        ChangeCounter spawned = tally(What.SPAWNED, "", "");
        for (int row = 0; row < table.size(); row++) {
            Entity entity = table.entity(row);
            TableView origin = origins.tableOf(entity);
            if (origin == null) {
                note(spawned, after, entity);
                continue;
            }
            Move move = moves.computeIfAbsent(origin, unused -> plan(origin.columns(), table.columns()));
            move.addedOrRemoved().forEach(tally -> note(tally, after, entity));
            int oldRow = origin.rowOf(entity);
            for (Columns columns : move.shared()) {
                compare(columns, entity, Entity.NONE, oldRow, row);
            }
        }
    }

    private void findDespawned(TableView table) {
        TableFinder survivors = new TableFinder(after);
        ChangeCounter despawned = tally(What.DESPAWNED, "", "");
        for (int row = 0; row < table.size(); row++) {
            if (survivors.tableOf(table.entity(row)) == null) {
                note(despawned, before, table.entity(row));
            }
        }
    }

    /** Notes the members of a sparse set that the other tick's lacks. Going forwards it also compares the rest. */
    private void compareSet(TableView set, WorldView other, What ifMissing) {
        ColumnView column = set.columns().get(0);
        TableView counterpart = other.sparseSets().stream()
                .filter(each -> each.column(column.name()).isPresent())
                .findFirst()
                .orElse(null);
        Columns columns = counterpart == null || ifMissing == What.REMOVED
                ? null
                : match(counterpart.columns().get(0), column);
        TableFinder living = new TableFinder(other);
        for (int row = 0; row < set.size(); row++) {
            Entity entity = set.entity(row);
            int otherRow = counterpart == null ? -1 : counterpart.rowOf(entity);
            if (otherRow < 0 && living.tableOf(entity) != null) {
                note(tally(ifMissing, column.name(), ""), after, entity);
            } else if (otherRow >= 0 && columns != null) {
                compare(columns, entity, Entity.NONE, otherRow, row);
            }
        }
    }

    private void comparePairs() {
        List<PairTable> was = PairTable.allOf(before);
        List<PairTable> now = PairTable.allOf(after);
        Map<ColumnView, Columns> matches = new HashMap<>();
        for (PairTable table : now) {
            for (int row = 0; row < table.rows().size(); row++) {
                EntityLookup.Cell old =
                        PairTable.find(was, table.rows().entity(row)).orElse(null);
                if (old == null) {
                    notePair(What.LINKED, after, table, row);
                } else {
                    Columns columns = matches.computeIfAbsent(old.column(), column -> match(column, table.values()));
                    compare(columns, table.source(row), table.target(row), old.row(), row);
                }
            }
        }
        for (PairTable table : was) {
            for (int row = 0; row < table.rows().size(); row++) {
                if (PairTable.find(now, table.rows().entity(row)).isEmpty()) {
                    notePair(What.UNLINKED, before, table, row);
                }
            }
        }
    }

    private void notePair(What what, WorldView world, PairTable table, int row) {
        ChangeCounter tally = tally(what, table.values().name(), "");
        if (tally.count()) {
            tally.add(new ChangeCounter.Example(
                    EntityLookup.link(world, table.source(row)),
                    EntityLookup.link(world, table.target(row)),
                    null,
                    null));
        }
    }

    private void compareCells() {
        Move move = plan(withoutClock(before), withoutClock(after));
        move.addedOrRemoved().forEach(ChangeCounter::count);
        for (Columns columns : move.shared()) {
            for (int row = 0; row < Math.min(columns.was().size(), columns.now().size()); row++) {
                compare(columns, Entity.NONE, Entity.NONE, row, row);
            }
        }
    }

    // That time has passed is no news.
    private static List<ColumnView> withoutClock(WorldView world) {
        return world.cells().stream()
                .filter(cell -> cell.type().javaClass() != FixedTime.class)
                .toList();
    }

    private void compare(Columns columns, Entity entity, Entity target, int oldRow, int row) {
        for (int field = 0; field < columns.fields().size(); field++) {
            if (!columns.now().isSame(field, row, columns.was(), oldRow)) {
                ChangeCounter tally = columns.fields().get(field);
                if (tally.count()) {
                    tally.add(new ChangeCounter.Example(
                            entity.isNone() ? null : EntityLookup.link(after, entity),
                            target.isNone() ? null : EntityLookup.link(after, target),
                            ValueRenderer.text(columns.was(), field, oldRow, MAX_TEXT_LENGTH),
                            ValueRenderer.text(columns.now(), field, row, MAX_TEXT_LENGTH)));
                }
                if (columns.secret()) {
                    return;
                }
            }
        }
    }

    private Move plan(List<ColumnView> was, List<ColumnView> now) {
        Map<String, ColumnView> unmatched = new LinkedHashMap<>();
        was.forEach(column -> unmatched.put(column.name(), column));
        Move move = new Move(new ArrayList<>(), new ArrayList<>());
        for (ColumnView column : now) {
            ColumnView old = unmatched.remove(column.name());
            if (old == null) {
                move.addedOrRemoved().add(tally(What.ADDED, column.name(), ""));
            } else {
                move.shared().add(match(old, column));
            }
        }
        unmatched.keySet().forEach(name -> move.addedOrRemoved().add(tally(What.REMOVED, name, "")));
        return move;
    }

    // A secret type counts as one field: even which of its words changed is not told.
    private Columns match(ColumnView was, ColumnView now) {
        boolean secret = now.type().is(Trait.SECRET);
        List<ChangeCounter> fields = now.type().columns().stream()
                .map(field -> tally(What.CHANGED, now.name(), secret ? "" : field.name()))
                .toList();
        return new Columns(was, now, fields, secret);
    }

    private ChangeCounter tally(What what, String type, String field) {
        return tallies.computeIfAbsent(new ChangeCounter.Subject(what, type, field), unused -> new ChangeCounter());
    }

    private static void note(ChangeCounter tally, WorldView world, Entity entity) {
        if (tally.count()) {
            tally.add(new ChangeCounter.Example(EntityLookup.link(world, entity), null, null, null));
        }
    }

    public record OfTick(long tick, List<ChangeCounter.Line> lines, int leftOut) {}

    /** One type's columns in the two ticks, and a tally for each field. */
    private record Columns(ColumnView was, ColumnView now, List<ChangeCounter> fields, boolean secret) {}

    /** The columns that two tables share, and the tallies of those that only one has. */
    private record Move(List<Columns> shared, List<ChangeCounter> addedOrRemoved) {}
}
