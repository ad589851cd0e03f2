package dev.covey.processor.internal.read;

import dev.covey.processor.internal.model.QueryDeclaration;
import dev.covey.processor.internal.model.QueryDeclaration.Accessor;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.MethodSymbol;
import java.util.List;

/** Reads {@code @QueryData} interfaces. */
public final class QueryReader {
    private final AccessReader accesses;

    public QueryReader(AccessReader accesses) {
        this.accesses = accesses;
    }

    public QueryDeclaration read(ClassSymbol query) {
        if (query.kind() != ClassSymbol.Kind.INTERFACE || query.isGeneric() || query.isSealed()) {
            throw query.error(
                    query.name() + " has @QueryData, so it must be an interface that is neither generic nor sealed.");
        }
        query.requireVisible(query.packageName(), query);
        List<Accessor> accessors =
                query.abstractMethods().stream().map(this::accessor).toList();
        return new QueryDeclaration(HeaderReader.sourceClass(query), accessors, FilterReader.read(query));
    }

    private Accessor accessor(MethodSymbol method) {
        String label = method.label();
        if (!method.parameters().isEmpty()) {
            throw method.error(label + " has parameters. Remove them, or make it a default method.");
        }
        return new Accessor(
                method.name(),
                label,
                AccessReader.requireComponentIfVia(accesses.read(method, label), method, label),
                method.location());
    }
}
