package dev.covey.processor.internal.check;

import dev.covey.processor.internal.model.FilterClause;
import dev.covey.processor.internal.model.FilterClause.ComponentTest;
import dev.covey.processor.internal.model.FilterClause.TestKind;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import java.util.List;

/** The rules for systems and queries that go through pairs, or follow a link to another entity's component. */
final class LinkRules {
    private LinkRules() {}

    /** Checks the terms and filters of one system or query. {@code user} is what errors call it. */
    static void check(List<DataAccess> terms, List<FilterClause> filters, SourceLocation at, String user) {
        List<GameClass> linkTypes = DataAccess.linkTypes(terms);
        at.require(
                linkTypes.size() <= 1,
                user + " goes through the pairs of several link types. Keep one, and read the others through Links.");
        terms.forEach(term -> checkVia(term, at, user));
        for (FilterClause clause : filters) {
            clause.tests().forEach(test -> checkFilter(test, linkTypes, at, user));
        }
    }

    /** Refuses a link type where only an entity's component makes sense. {@code use} starts the message. */
    static void requireNoLink(GameClass type, SourceLocation at, String use) {
        at.require(
                !type.is(Marker.LINK),
                use + " " + type.simpleName() + ", which is a link type, so an entity can have many of it. Use link,"
                        + " unlink, Links and hooks.");
    }

    private static void checkVia(DataAccess term, SourceLocation at, String user) {
        DataAccess.Via via = term.via();
        if (via == null) {
            return;
        }
        String link = via.link().simpleName();
        requireNoLink(term.data(), at, user + " follows " + link + " to");
        at.require(
                via.link().is(Marker.RELATIONSHIP) || via.link().is(Marker.LINK),
                user + " follows " + link
                        + ", which is neither a relationship nor a link type. Add @Relationship to it.");
        at.require(
                !via.nearest() || via.link().is(Marker.RELATIONSHIP),
                user + " looks for an ancestor along " + link + ", which has many targets. Use @OfTarget.");
    }

    private static void checkFilter(ComponentTest test, List<GameClass> linkTypes, SourceLocation at, String user) {
        String name = test.component().simpleName();
        boolean watches = test.kind() == TestKind.ADDED || test.kind() == TestKind.CHANGED;
        if (test.component().is(Marker.LINK)) {
            at.require(
                    watches && linkTypes.contains(test.component()),
                    user + " filters by the link type " + name + ". Take " + name
                            + " to go through its pairs, with @Added or @Changed if need be, or ask Links<" + name
                            + ">.");
        } else {
            at.require(
                    !watches || linkTypes.isEmpty(),
                    user + " goes through pairs, and so cannot watch their sources' " + name
                            + ". Watch it in a system for each entity, and take Links there.");
        }
    }
}
