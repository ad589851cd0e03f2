package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a system reads and writes. Two systems may overlap unless their accesses conflict. */
public final class Access {
    private final List<Claim> claims = new ArrayList<>();
    private final List<QueryState> queries = new ArrayList<>();

    public void read(Object data) {
        claims.add(new Claim(data, false, null, true));
    }

    public void write(Object data) {
        claims.add(new Claim(data, true, null, true));
    }

    /** Keeps the system apart from others that use the same bookkeeping, although their order cannot be observed. */
    public void serialize(Object bookkeeping) {
        claims.add(new Claim(bookkeeping, true, null, false));
    }

    /** Claims the change clocks of a type, which no writer of it may run beside, whatever its filters. */
    public void watch(Store store) {
        read(store);
        serialize(store.changes());
    }

    public void add(QueryState query) {
        queries.add(query);
        for (QueryState.Term term : query.terms()) {
            // The query's filters say nothing of an entity that it reaches by a link.
            claims.add(new Claim(term.component(), term.writes(), term.route() == null ? query : null, true));
        }
        for (Store watched : query.watched()) {
            watch(watched);
        }
    }

    public void addAll(Access other) {
        claims.addAll(other.claims);
        queries.addAll(other.queries);
    }

    public boolean conflictsWith(Access other) {
        for (int i = 0; i < claims.size(); i++) {
            for (int j = 0; j < other.claims.size(); j++) {
                if (claims.get(i).conflictsWith(other.claims.get(j))) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean writes(String name) {
        return claims.stream()
                .anyMatch(claim -> claim.writes() && claim.data().toString().equals(name));
    }

    /** Returns the components and cells that it reads, writes or filters by. */
    public Stream<Store> stores() {
        return Stream.concat(
                claims.stream().map(Claim::data).filter(Store.class::isInstance).map(Store.class::cast),
                queries.stream().flatMap(query -> query.mentioned().stream()));
    }

    /** Returns the data of one class that it reads. */
    public <T> Stream<T> reads(Class<T> sort) {
        return claims.stream()
                .filter(claim -> !claim.writes() && sort.isInstance(claim.data()))
                .map(claim -> sort.cast(claim.data()));
    }

    /** Returns the data of one class that it writes. */
    public <T> Stream<T> written(Class<T> sort) {
        return claims.stream()
                .filter(claim -> claim.writes() && sort.isInstance(claim.data()))
                .map(claim -> sort.cast(claim.data()));
    }

    public List<QueryState> queries() {
        return queries;
    }

    /** Returns the names of the data for which the order of the two systems matters. */
    public List<String> contested(Access other) {
        return claims.stream()
                .filter(claim -> claim.observable() && other.claims.stream().anyMatch(claim::conflictsWith))
                .map(claim -> claim.data().toString())
                .distinct()
                .toList();
    }

    private record Claim(
            Object data, boolean writes, @Nullable QueryState within, boolean observable) {
        boolean conflictsWith(Claim other) {
            return data == other.data
                    && (writes || other.writes)
                    && (within == null || other.within == null || !within.isDisjoint(other.within));
        }
    }
}
