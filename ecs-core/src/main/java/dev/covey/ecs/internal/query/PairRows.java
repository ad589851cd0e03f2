package dev.covey.ecs.internal.query;

import dev.covey.ecs.LinkSource;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.QuerySpec;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What differs when a query's rows are the pairs of a link type: a row's entity, and its other components, are its source's. */
final class PairRows {
    private final Storage storage;
    private final ComponentInfo link;
    private final ComponentInfo sources;

    PairRows(Storage storage, ComponentInfo link) {
        this.storage = storage;
        this.link = link;
        sources = storage.components().of(LinkSource.class);
    }

    ComponentInfo link() {
        return link;
    }

    ColumnData sourcesIn(Table table) {
        return Objects.requireNonNull(table.column(sources));
    }

    /** Returns the way to the component of a term with no way of its own, or null if it is in the pair's row. */
    @Nullable
    LinkRoute routeTo(ComponentInfo component) {
        return component == link ? null : new LinkRoute(storage, component, null, true);
    }

    /** Returns the way to what a filter tests. A pair is transient if its source is, and has that marker itself. */
    @Nullable
    LinkRoute routeForFilter(ComponentInfo component, QuerySpec.Check check, String owner) {
        if (component != link && (check == QuerySpec.Check.ADDED || check == QuerySpec.Check.CHANGED)) {
            throw new ConfigurationException(owner + " goes through pairs, and so cannot watch their sources' "
                    + component + ". Watch it in a system for each entity, and take Links there.");
        }
        return component.isTransientMarker() ? null : routeTo(component);
    }

    /** Returns a test for {@code Disabled} on each end that counts as a source. */
    List<QueryState.Filter> testsOfEnds(QuerySpec.Check check, ComponentInfo disabled) {
        QueryState.Filter ofSource = new QueryState.Filter(check, disabled, null, routeTo(disabled));
        if (!link.type().is(Trait.SYMMETRIC)) {
            return List.of(ofSource);
        }
        LinkRoute toTarget =
                new LinkRoute(storage, disabled, new QuerySpec.Via(link.type().javaClass(), false), true);
        return List.of(ofSource, new QueryState.Filter(check, disabled, null, toTarget));
    }

    /** Returns a test for the rows whose source a replica simulates. */
    IntPredicate simulatedBy(Authority authority, Table table) {
        ColumnData column = sourcesIn(table);
        return row -> {
            long source = ((long[]) column.arrays()[0])[row];
            long location = storage.locate(source);
            return !Realm.SIMULATED.holds(source)
                    || (location != Location.NOWHERE && !authority.reserves(storage.tableAt(location)));
        };
    }
}
