package dev.covey.inspector.internal.view;

import dev.covey.ecs.Entity;
import dev.covey.ecs.TableView;
import dev.covey.ecs.WorldView;
import dev.covey.inspector.internal.http.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Which entities the user asks for: by a part of the name or by id, by the components that they have or lack, and by a value. */
final class EntityFilter {
    private static final int MAX_SEARCH_LENGTH = 200;

    private final WorldView world;
    private final String search;
    private final long searchedIndex;
    private final List<String> with;
    private final List<String> without;
    private final Optional<ValueMatch> match;

    EntityFilter(WorldView world, String search, List<String> with, List<String> without, Optional<ValueMatch> match) {
        if (search.length() > MAX_SEARCH_LENGTH) {
            throw new Refusal(
                    Refusal.TOO_LARGE,
                    "The search is too long: length=" + search.length() + " limit=" + MAX_SEARCH_LENGTH + ".");
        }
        this.world = world;
        this.search = search;
        this.with = with;
        this.without = without;
        this.match = match;
        searchedIndex = search.matches("\\d{1,10}(:\\d{0,5})?") ? Long.parseLong(search.split(":", 2)[0]) : -1;
    }

    /** Passes at most {@code limit} matches from {@code offset} on, and returns how many there are in all. */
    int select(int offset, int limit, Consumer<Entity> page) {
        int total = 0;
        for (TableView table : world.tables()) {
            List<IntPredicate> tests = new ArrayList<>();
            if (!narrow(table, tests)) {
                continue;
            }
            if (tests.isEmpty()) {
                for (long row = Math.max(0, offset - total);
                        row < table.size() && total + row - offset < limit;
                        row++) {
                    page.accept(table.entity((int) row));
                }
                total += table.size();
                continue;
            }
            IntPredicate matches = tests.stream().reduce(IntPredicate::and).orElseThrow();
            for (int row = 0; row < table.size(); row++) {
                if (matches.test(row) && total++ >= offset && total - offset <= limit) {
                    page.accept(table.entity(row));
                }
            }
        }
        return total;
    }

    /** Adds what must be tested row by row, or returns false if no row of the table can match. */
    private boolean narrow(TableView table, List<IntPredicate> tests) {
        if (!with.stream().allMatch(component -> narrow(table, component, true, tests))
                || !without.stream().allMatch(component -> narrow(table, component, false, tests))
                || !match.map(wanted -> narrow(table, wanted, tests)).orElse(true)) {
            return false;
        } else if (search.isEmpty()) {
            return true;
        }
        Optional<IntPredicate> byName =
                table.column(EntityLookup.NAME).map(names -> row -> isIn((String) names.field(0, row)));
        Optional<IntPredicate> byId =
                searchedIndex < 0 ? Optional.empty() : Optional.of(row -> isId(table.entity(row)));
        return Stream.concat(byName.stream(), byId.stream())
                .reduce(IntPredicate::or)
                .map(tests::add)
                .orElse(false);
    }

    private boolean narrow(TableView table, String component, boolean wanted, List<IntPredicate> tests) {
        TableView[] sets = world.sparseSets().stream()
                .filter(set -> set.column(component).isPresent())
                .toArray(TableView[]::new);
        if (sets.length == 0) {
            return table.column(component).isPresent() == wanted;
        }
        return tests.add(row -> isInAny(sets, table.entity(row)) == wanted);
    }

    private boolean narrow(TableView table, ValueMatch wanted, List<IntPredicate> tests) {
        Stream<IntPredicate> inTable = table.column(wanted.type()).map(wanted::rowsOf).stream();
        Stream<IntPredicate> inSets = world.sparseSets().stream()
                .flatMap(set ->
                        set.column(wanted.type()).stream().map(column -> through(table, set, wanted.rowsOf(column))));
        return Stream.concat(inTable, inSets)
                .reduce(IntPredicate::or)
                .map(tests::add)
                .orElse(false);
    }

    /** Turns a test of a sparse set's rows into one of a table's. */
    private static IntPredicate through(TableView table, TableView set, IntPredicate test) {
        return row -> {
            int inSet = set.rowOf(table.entity(row));
            return inSet >= 0 && test.test(inSet);
        };
    }

    private boolean isId(Entity entity) {
        return Integer.toUnsignedLong(entity.key().index()) == searchedIndex
                && entity.toString().startsWith(search);
    }

    private boolean isIn(String name) {
        char lower = Character.toLowerCase(search.charAt(0));
        char upper = Character.toUpperCase(search.charAt(0));
        for (int at = 0; at <= name.length() - search.length(); at++) {
            char first = name.charAt(at);
            if ((first == lower || first == upper) && name.regionMatches(true, at, search, 0, search.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInAny(TableView[] sets, Entity entity) {
        for (TableView set : sets) {
            if (set.rowOf(entity) >= 0) {
                return true;
            }
        }
        return false;
    }
}
