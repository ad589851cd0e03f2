package dev.covey.processor.internal.check;

import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.FilterClause;
import dev.covey.processor.internal.model.FilterClause.ComponentTest;
import dev.covey.processor.internal.model.FilterClause.TestKind;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.QueryDeclaration;
import dev.covey.processor.internal.model.QueryDeclaration.Accessor;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import java.util.List;
import java.util.stream.Stream;

/** The rules for query data, and for filters wherever they stand. */
public final class QueryRules {
    private QueryRules() {}

    public static void check(QueryDeclaration query) {
        for (Accessor accessor : query.accessors()) {
            if (accessor.result() instanceof DataAccess access) {
                accessor.location()
                        .require(
                                access.isComponent(),
                                accessor.label() + " returns " + access.data().simpleName()
                                        + ", which is not a component. Take it as a parameter of the system.");
                accessor.location()
                        .require(
                                !access.writes() || !access.isElsewhere(query.terms()),
                                accessor.label() + " can write the "
                                        + access.data().simpleName()
                                        + " of an entity that many rows may share. Return its value, and write it in a system"
                                        + " that takes it as a parameter.");
            }
        }
        LinkRules.check(
                query.terms(),
                query.filters(),
                query.source().location(),
                query.source().name().simpleName());
        checkFilters(
                query.filters(),
                query.terms(),
                query.source().location(),
                query.source().name().simpleName());
    }

    /** Checks filters that stand beside some terms. {@code user} is what errors call the system or query. */
    static void checkFilters(List<FilterClause> filters, List<DataAccess> terms, SourceLocation at, String user) {
        for (FilterClause clause : filters) {
            at.require(
                    !clause.tests().isEmpty(),
                    user + " has an empty @AnyOf, so it matches nothing. Name some components.");
            for (ComponentTest test : clause.tests()) {
                at.require(
                        !test.component().is(DataRole.RESOURCE),
                        user + " filters by the resource " + test.component().simpleName()
                                + ". Use runIf with Conditions.resourceChanged or resourceExists.");
                DataRole.COMPONENT.require(test.component(), at, user + " filters by");
            }
        }
        // Only a clause with one test says something certain of every match.
        List<ComponentTest> certain = filters.stream()
                .filter(clause -> clause.tests().size() == 1)
                .map(clause -> clause.tests().get(0))
                .toList();
        List<GameClass> needed = Stream.concat(
                        terms.stream()
                                .filter(term -> !term.optional() && term.via() == null)
                                .map(DataAccess::data),
                        certain.stream()
                                .filter(test -> test.kind() != TestKind.WITHOUT)
                                .map(ComponentTest::component))
                .toList();
        for (ComponentTest test : certain) {
            at.require(
                    test.kind() != TestKind.WITHOUT || !needed.contains(test.component()),
                    user + " both needs and excludes " + test.component().simpleName()
                            + ", so it matches nothing. Remove one.");
        }
    }
}
