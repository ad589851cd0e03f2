package dev.covey.ecs.internal.query;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.SparseRows;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.Tables;
import dev.covey.ecs.spi.QuerySpec;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A query in one world: the tables that it matches, in their defined order. It looks at each table once, when that
 * first appears, and lists only those that are active. It catches up whenever it is asked for its matches, which
 * therefore happens on the app's thread before a system's lanes start.
 */
public final class QueryState {
    private static final Comparator<TableMatch> ORDER =
            (left, right) -> Table.ORDER.compare(left.table(), right.table());

    private final Storage storage;
    private final boolean seesTransientEntities;
    private final boolean writes;
    private final ComponentInfo disabled;
    private final @Nullable DisabledRows disabledRows;
    private final @Nullable PairRows pairs;
    private final boolean followsLinks;
    private final List<Term> terms = new ArrayList<>();
    private final List<List<Filter>> clauses = new ArrayList<>();
    private final Set<ComponentInfo> mentioned = new LinkedHashSet<>();
    private final List<ComponentInfo> watched = new ArrayList<>();
    private final List<ChangeClock.Cursor> cursors = new ArrayList<>();

    private final List<SparseRows> sparseRows = new ArrayList<>();
    private TableMatch[] matches = new TableMatch[0];
    private @Nullable TableMatch[] matchByTable = new TableMatch[0];
    // Set while just one table matches, so that a lookup need not wait for the array.
    private int onlyTable = -1;
    private @Nullable TableMatch onlyMatch;
    private boolean anyMatch;
    private int tablesSeen;
    private int activeSeen;
    private int sweepsSeen;
    private boolean drivesSimulation;

    /**
     * Resolves a spec.
     *
     * @param owner a name for the query that is unique in the app, under which its change cursors are saved
     */
    public QueryState(Storage storage, QuerySpec spec, String owner, Phase phase) {
        this.storage = storage;
        seesTransientEntities = phase.seesTransientEntities();
        pairs = pairsOf(spec, storage);
        boolean anyVia = false;
        boolean namesDisabled = false;
        disabled = storage.components().of(Disabled.class);
        boolean anyWrites = false;
        for (QuerySpec.Term term : spec.terms()) {
            ComponentInfo component = storage.components().of(term.component());
            LinkRoute route = term.via() != null
                    ? new LinkRoute(storage, component, term.via(), pairs != null)
                    : pairs == null ? null : pairs.routeTo(component);
            terms.add(new Term(component, term.writes(), term.optional(), route));
            anyVia |= term.via() != null;
            namesDisabled |= component == disabled && term.via() == null;
            mentioned.add(component);
            anyWrites |= term.writes();
            if (!term.optional()) {
                clauses.add(List.of(new Filter(QuerySpec.Check.WITH, component, null, route)));
            }
        }
        writes = anyWrites;
        followsLinks = anyVia;
        if (pairs != null) {
            mentioned.add(pairs.link());
        }
        List<Filter> filters = new ArrayList<>();
        for (List<QuerySpec.Test> clause : spec.filters()) {
            List<Filter> tests = new ArrayList<>();
            for (QuerySpec.Test test : clause) {
                tests.add(resolveOnce(test, filters, owner, phase));
            }
            clauses.add(tests);
        }
        for (ComponentInfo component : mentioned) {
            if (component.isSparse()) {
                for (Realm realm : Realm.values()) {
                    sparseRows.add(component.sparseSet(realm).tableRows());
                }
            }
        }
        mentioned.add(disabled);
        for (Filter filter : filters) {
            namesDisabled |= filter.component() == disabled;
        }
        boolean skipsDisabled = !namesDisabled;
        if (skipsDisabled && pairs != null) {
            pairs.testsOfEnds(QuerySpec.Check.WITHOUT, disabled).forEach(test -> clauses.add(List.of(test)));
        } else if (skipsDisabled) {
            clauses.add(List.of(new Filter(QuerySpec.Check.WITHOUT, disabled, null, null)));
        }
        for (Filter filter : filters) {
            skipsDisabled |=
                    filter.component() == disabled && filter.check() == QuerySpec.Check.WITHOUT && isClause(filter);
        }
        disabledRows = cursors.isEmpty() || !skipsDisabled
                ? null
                : new DisabledRows(
                        disabled,
                        filters.stream()
                                .filter(filter -> filter.cursor() != null)
                                .toList(),
                        pairs == null ? List.of() : pairs.testsOfEnds(QuerySpec.Check.WITH, disabled));
        if (disabledRows != null) {
            cursors.forEach(cursor -> storage.deferredChanges().add(cursor.deferred()));
        }
    }

    /** Says that these are the rows of a simulation system, which on a replica leave out what it may not write. */
    public void driveSimulation() {
        drivesSimulation = true;
    }

    public boolean drivesSimulation() {
        return drivesSimulation;
    }

    public List<Term> terms() {
        return terms;
    }

    public List<ChangeClock.Cursor> cursors() {
        return cursors;
    }

    public Storage storage() {
        return storage;
    }

    /** Returns every component that the query reads, writes or filters by. */
    public Set<ComponentInfo> mentioned() {
        return mentioned;
    }

    /** Returns the components whose additions or changes the query watches. */
    public List<ComponentInfo> watched() {
        return watched;
    }

    /** Returns whether every entity that matches has the component. */
    public boolean requires(ComponentInfo component) {
        for (List<Filter> clause : clauses) {
            boolean all = true;
            for (Filter filter : clause) {
                all &= filter.component() == component
                        && filter.route() == null
                        && filter.check() != QuerySpec.Check.WITHOUT;
            }
            if (all) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the filters prove that no entity matches both queries. */
    public boolean isDisjoint(QueryState other) {
        return excludesRequired(other) || other.excludesRequired(this);
    }

    /** Returns the matching tables that are active, in order. Only one thread may call it after those have changed. */
    public TableMatch[] matches() {
        Tables tables = storage.tables();
        if (sweepsSeen != tables.sweeps() || activeSeen < tables.active().size()) {
            followActiveTables(tables);
        }
        return matches;
    }

    /** Does what {@link #matches} does, for a caller that is about to go through their rows. */
    public TableMatch[] matchesForLoop() {
        TableMatch[] all = matches();
        if (!sparseRows.isEmpty()) {
            int rows = 0;
            for (TableMatch match : all) {
                rows += match.table().size();
            }
            for (int i = 0; i < sparseRows.size(); i++) {
                sparseRows.get(i).prepareFor(storage, rows);
            }
        }
        return all;
    }

    /** Returns whether it has a filter on additions or changes. Without one, only a change of structure alters its rows. */
    public boolean watchesChanges() {
        return !cursors.isEmpty();
    }

    /** Returns a number that stays the same while its rows do, unless it watches changes. */
    long structure() {
        return followsLinks ? storage.epoch().countWithLinks() : storage.epoch().count();
    }

    /** Returns the match that holds the entity at a location, or null if the query leaves it out. */
    public @Nullable TableMatch matchAt(long location) {
        if (location == Location.NOWHERE) {
            return null;
        }
        int table = Location.table(location);
        if (table == onlyTable) {
            return ifPassing(onlyMatch, location);
        }
        if (table >= tablesSeen) {
            matchNewTables();
        }
        return ifPassing(matchByTable[table], location);
    }

    /** Does what {@link #matchAt} does, for a caller that hands the row out. */
    public @Nullable TableMatch openAt(long location) {
        TableMatch match = matchAt(location);
        if (match != null && writes) {
            match.open();
        }
        return match;
    }

    public int count() {
        int count = 0;
        for (TableMatch match : matchesForLoop()) {
            count += match.count();
        }
        return count;
    }

    /** Returns the matching entities in order. */
    public long[] entities() {
        if (pairs != null) {
            throw new InvalidDataException("The rows of this query are the pairs of " + pairs.link()
                    + ", and not entities. Loop over it, and link or unlink with commands.");
        }
        LongBuffer entities = LongBuffer.allocate(count());
        for (TableMatch match : matches()) {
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
                        .noneMatch(filter ->
                                filter.cursor() != null || filter.component().isSparse() || filter.route() != null)
                && pairs == null;
    }

    /** Returns the matching tables that have rows now, in order. */
    public List<Table> occupiedTables() {
        return Stream.of(matches())
                .map(TableMatch::table)
                .filter(table -> table.size() > 0)
                .toList();
    }

    /** Prepares for a run of the query's system, on the app's thread. {@link #passChanges} ends it. */
    public void beginRun() {
        matches();
        if (disabledRows != null && pairs != null) {
            // Nothing tells a pair that its source was enabled. So all become due, and those still disabled wait again.
            for (int i = 0; i < cursors.size(); i++) {
                cursors.get(i).deferred().recheckAll();
                cursors.get(i).deferred().beginRun(storage, null);
            }
        }
        if (disabledRows != null) {
            disabledRows.defer();
        }
        for (int i = 0; i < cursors.size(); i++) {
            cursors.get(i).deferred().beginRun(storage, disabledRows == null ? null : disabled);
        }
    }

    /** Marks all changes so far as seen. */
    public void passChanges() {
        for (int i = 0; i < cursors.size(); i++) {
            cursors.get(i).pass();
        }
    }

    private static @Nullable TableMatch ifPassing(@Nullable TableMatch match, long location) {
        return match != null && match.passes(Location.row(location)) ? match : null;
    }

    private Stream<Filter> filters() {
        return clauses.stream().flatMap(List::stream);
    }

    private boolean excludesRequired(QueryState other) {
        for (List<Filter> clause : clauses) {
            if (clause.size() == 1
                    && clause.get(0).route() == null
                    && clause.get(0).check() == QuerySpec.Check.WITHOUT
                    && other.requires(clause.get(0).component())) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality") // A test is resolved once.
    private boolean isClause(Filter filter) {
        return clauses.stream().anyMatch(clause -> clause.size() == 1 && clause.get(0) == filter);
    }

    private Filter resolveOnce(QuerySpec.Test test, List<Filter> resolved, String owner, Phase phase) {
        ComponentInfo component = storage.components().of(test.component());
        for (Filter filter : resolved) {
            if (filter.check() == test.check() && filter.component() == component) {
                return filter;
            }
        }
        mentioned.add(component);
        resolved.add(resolve(test, component, owner, phase));
        return resolved.get(resolved.size() - 1);
    }

    private Filter resolve(QuerySpec.Test test, ComponentInfo component, String owner, Phase phase) {
        if (component.isLink() && (pairs == null || pairs.link() != component)) {
            throw new ConfigurationException(owner + " filters by the link type " + component
                    + ", but does not go through its pairs. Add it to the query's data, or ask Links.");
        }
        LinkRoute route = pairs == null ? null : pairs.routeForFilter(component, test.check(), owner);
        if (test.check() == QuerySpec.Check.WITH || test.check() == QuerySpec.Check.WITHOUT) {
            return new Filter(test.check(), component, null, route);
        }
        ChangeClock clock = test.check() == QuerySpec.Check.ADDED ? component.additions() : component.changes();
        ChangeClock.Cursor cursor = clock.newCursor(owner, phase == Phase.SIMULATION && !component.isTransient());
        cursors.add(cursor);
        watched.add(component);
        return new Filter(test.check(), component, cursor, null);
    }

    private static @Nullable PairRows pairsOf(QuerySpec spec, Storage storage) {
        for (QuerySpec.Term term : spec.terms()) {
            QuerySpec.Via via = term.via();
            ComponentInfo first = via == null
                    ? storage.components().of(term.component())
                    : storage.components().of(via.link());
            if (first.isLink()) {
                return new PairRows(storage, first);
            }
        }
        return null;
    }

    private boolean writesDictated(Authority authority) {
        return terms.stream().anyMatch(term -> term.writes() && authority.dictates(term.component()));
    }

    private boolean sees(Table table) {
        if (pairs == null ? table.holdsPairs() : !table.holdsPairs() || table.column(pairs.link()) == null) {
            return false;
        }
        Authority authority = storage.authority();
        if (drivesSimulation && authority != null && pairs == null && authority.reserves(table)) {
            return !writesDictated(authority);
        }
        return seesTransientEntities || table.realm() != Realm.TRANSIENT;
    }

    private void followActiveTables(Tables tables) {
        matchNewTables();
        if (sweepsSeen != tables.sweeps()) {
            sweepsSeen = tables.sweeps();
            activeSeen = 0;
            if (disabledRows != null) {
                disabledRows.clear();
            }
            for (TableMatch match : matches) {
                match.listed = match.table().isActive();
            }
            matches = Stream.of(matches).filter(match -> match.listed).toArray(TableMatch[]::new);
        }
        List<TableMatch> unsorted = new ArrayList<>();
        for (; activeSeen < tables.active().size(); activeSeen++) {
            Table table = tables.active().get(activeSeen);
            if (disabledRows != null && sees(table)) {
                disabledRows.add(table, storage.epoch());
            }
            TableMatch match = matchByTable[table.id()];
            if (match != null && !match.listed) {
                match.listed = true;
                unsorted.add(match);
            }
        }
        if (!unsorted.isEmpty()) {
            sortIn(unsorted);
        }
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
        RowFilter filter = hasTerms(table) && sees(table) ? RowFilter.of(table, clauses, storage.epoch()) : null;
        if (filter != null) {
            Authority authority = storage.authority();
            if (pairs != null && drivesSimulation && authority != null && writesDictated(authority)) {
                filter = filter.and(pairs.simulatedBy(authority, table));
            }
            matchByTable[table.id()] =
                    new TableMatch(table, terms, filter, pairs == null ? null : pairs.sourcesIn(table), storage);
            onlyTable = anyMatch ? -1 : table.id();
            onlyMatch = anyMatch ? null : matchByTable[table.id()];
            anyMatch = true;
        }
    }

    // Most tables fail here, at a fraction of what building a filter costs.
    private boolean hasTerms(Table table) {
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            if (table.column(term.component()) == null
                    && term.route() == null
                    && !term.optional()
                    && !term.component().isSparse()) {
                return false;
            }
        }
        return true;
    }

    // By binary search, as tables often appear one at a time and comparing two is dear.
    private void sortIn(List<TableMatch> unsorted) {
        unsorted.sort(ORDER);
        TableMatch[] all = new TableMatch[matches.length + unsorted.size()];
        int copied = 0;
        for (int i = 0; i < unsorted.size(); i++) {
            int place = -1 - Arrays.binarySearch(matches, copied, matches.length, unsorted.get(i), ORDER);
            System.arraycopy(matches, copied, all, copied + i, place - copied);
            all[place + i] = unsorted.get(i);
            copied = place;
        }
        System.arraycopy(matches, copied, all, copied + unsorted.size(), matches.length - copied);
        matches = all;
    }

    /** A component that the query reads or writes. With a route, it is that of an entity outside the row. */
    public record Term(
            ComponentInfo component,
            boolean writes,
            boolean optional,
            @Nullable LinkRoute route) {}

    record Filter(
            QuerySpec.Check check,
            ComponentInfo component,
            ChangeClock.@Nullable Cursor cursor,
            @Nullable LinkRoute route) {}
}
