package dev.covey.ecs.spi;

/** The library's side of a query, which generated code passes on unread. Only the library extends it. */
public abstract class QueryHost {
    /** Creates a host. */
    protected QueryHost() {}
}
