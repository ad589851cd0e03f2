package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.spi.QuerySpec;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query in one world: the tables that it matches, in their defined order, kept current as tables appear. */
public final class QueryState {
    private static final Comparator<Match> ORDER = Comparator.comparing(Match::table, Table.ORDER);

    private final Storage storage;
    private final boolean seesTransientEntities;
    private final boolean writes;
    private final List<Term> terms = new ArrayList<>();
    private final List<List<Filter>> clauses = new ArrayList<>();
    private final List<ChangeClock.Cursor> cursors = new ArrayList<>();
    private final List<Match> unsorted = new ArrayList<>();
    private Match[] matches = new Match[0];
    private @Nullable Match[] matchByTable = new Match[0];
    private int tablesSeen;
    private boolean drivesSimulation;

    /**
     * Resolves a spec.
     *
     * @param owner a name for the query that is unique in the app, under which its change cursors are saved
     */
    public QueryState(Storage storage, QuerySpec spec, String owner, Phase phase) {
        this.storage = storage;
        seesTransientEntities = phase.seesTransientEntities();
        writes = spec.terms().stream().anyMatch(QuerySpec.Term::writes);
        for (QuerySpec.Term term : spec.terms()) {
            ComponentInfo component = storage.components().of(term.component());
            terms.add(new Term(component, term.writes(), term.optional()));
            if (!term.optional()) {
                clauses.add(List.of(new Filter(QuerySpec.Check.WITH, component, null)));
            }
        }
        Map<QuerySpec.Test, Filter> resolved = new HashMap<>();
        for (List<QuerySpec.Test> clause : spec.filters()) {
            clauses.add(clause.stream()
                    .map(test -> resolved.computeIfAbsent(test, unused -> resolve(test, owner, phase)))
                    .toList());
        }
        ComponentInfo disabled = storage.components().of(storage.vocabulary().disabledMarker());
        if (mentioned().noneMatch(disabled::equals)) {
            clauses.add(List.of(new Filter(QuerySpec.Check.WITHOUT, disabled, null)));
        }
    }

    /** Says that these are the rows of a simulation system, which on a replica leave out what it may not write. */
    public void driveSimulation() {
        drivesSimulation = true;
    }

    public List<Term> terms() {
        return terms;
    }

    public Storage storage() {
        return storage;
    }

    /** Returns every component that the query reads, writes or filters by. */
    public Stream<ComponentInfo> mentioned() {
        return Stream.concat(terms.stream().map(Term::component), filters().map(Filter::component));
    }

    /** Returns the components whose additions or changes the query watches. */
    public Stream<ComponentInfo> watched() {
        return filters().filter(filter -> filter.cursor() != null).map(Filter::component);
    }

    /** Returns whether every entity that matches has the component. */
    public boolean requires(ComponentInfo component) {
        return clauses.stream()
                .anyMatch(clause -> clause.stream()
                        .allMatch(filter ->
                                filter.component() == component && filter.check() != QuerySpec.Check.WITHOUT));
    }

    /** Returns whether the filters prove that no entity matches both queries. */
    public boolean isDisjoint(QueryState other) {
        return excludesRequired(other) || other.excludesRequired(this);
    }

    /** Returns the matching tables in order. Only one thread may call it after a table has appeared. */
    public Match[] matches() {
        matchNewTables();
        if (!unsorted.isEmpty()) {
            sortIn();
        }
        return matches;
    }

    /** Returns the match that holds the entity at a location, or null if the query leaves it out. */
    public @Nullable Match matchAt(long location) {
        if (location == Location.NOWHERE) {
            return null;
        }
        int table = Location.table(location);
        if (table >= tablesSeen) {
            matchNewTables();
        }
        Match match = matchByTable[table];
        return match != null && match.passes(Location.row(location)) ? match : null;
    }

    /** Does what {@link #matchAt} does, for a caller that hands the row out. */
    public @Nullable Match openAt(long location) {
        Match match = matchAt(location);
        if (match != null && writes) {
            match.open();
        }
        return match;
    }

    public int count() {
        int count = 0;
        for (Match match : matches()) {
            count += match.count();
        }
        return count;
    }

    /** Returns the matching entities in order. */
    public long[] entities() {
        LongBuffer entities = LongBuffer.allocate(count());
        for (Match match : matches()) {
            match.forEachRun(
                    0,
                    match.candidates(),
                    (from, to) -> entities.put(match.table().entities(), from, to - from));
        }
        return entities.array();
    }

    /** Returns whether a table's components alone decide if its rows match. */
    public boolean takesWholeTables() {
        return filters()
                .noneMatch(
                        filter -> filter.cursor() != null || filter.component().isSparse());
    }

    /** Returns the matching tables that have rows now, in order. */
    public List<Table> occupiedTables() {
        return Stream.of(matches())
                .map(Match::table)
                .filter(table -> table.size() > 0)
                .toList();
    }

    /** Marks all changes so far as seen. */
    public void passChanges() {
        for (int i = 0; i < cursors.size(); i++) {
            cursors.get(i).pass();
        }
    }

    private Stream<Filter> filters() {
        return clauses.stream().flatMap(List::stream);
    }

    private boolean excludesRequired(QueryState other) {
        return clauses.stream()
                .anyMatch(clause -> clause.size() == 1
                        && clause.get(0).check() == QuerySpec.Check.WITHOUT
                        && other.requires(clause.get(0).component()));
    }

    private Filter resolve(QuerySpec.Test test, String owner, Phase phase) {
        ComponentInfo component = storage.components().of(test.component());
        if (test.check() == QuerySpec.Check.WITH || test.check() == QuerySpec.Check.WITHOUT) {
            return new Filter(test.check(), component, null);
        }
        ChangeClock clock = test.check() == QuerySpec.Check.ADDED ? component.additions() : component.changes();
        ChangeClock.Cursor cursor = clock.newCursor(owner, phase == Phase.SIMULATION && !component.isTransient());
        cursors.add(cursor);
        return new Filter(test.check(), component, cursor);
    }

    private boolean sees(Table table) {
        Authority authority = storage.authority();
        if (drivesSimulation && authority != null && authority.reserves(table)) {
            return terms.stream().noneMatch(term -> term.writes() && authority.dictates(term.component()));
        }
        return seesTransientEntities || table.realm() != Realm.TRANSIENT;
    }

    private void matchNewTables() {
        while (tablesSeen < storage.tables().count()) {
            match(storage.tables().get(tablesSeen));
            tablesSeen++;
        }
    }

    private void match(Table table) {
        if (table.id() == matchByTable.length) {
            matchByTable = Arrays.copyOf(
                    matchByTable, Growth.capacity(table.id(), storage.tables().count()));
        }
        RowFilter filter = sees(table) ? RowFilter.of(table, clauses) : null;
        if (filter != null) {
            Match match = new Match(table, terms, filter, storage.epoch());
            matchByTable[table.id()] = match;
            unsorted.add(match);
        }
    }

    // By binary search, as tables often appear one at a time and comparing two is dear.
    private void sortIn() {
        unsorted.sort(ORDER);
        Match[] all = new Match[matches.length + unsorted.size()];
        int copied = 0;
        for (int i = 0; i < unsorted.size(); i++) {
            int place = -1 - Arrays.binarySearch(matches, copied, matches.length, unsorted.get(i), ORDER);
            System.arraycopy(matches, copied, all, copied + i, place - copied);
            all[place + i] = unsorted.get(i);
            copied = place;
        }
        System.arraycopy(matches, copied, all, copied + unsorted.size(), matches.length - copied);
        matches = all;
        unsorted.clear();
    }

    /** A component that the query reads or writes. */
    public record Term(ComponentInfo component, boolean writes, boolean optional) {}

    record Filter(QuerySpec.Check check, ComponentInfo component, ChangeClock.@Nullable Cursor cursor) {}
}
