package dev.covey.ecs;

/**
 * The source of a pair, for tools and plugins that read tables. A game has no use for it.
 *
 * <p>A pair is a row of two columns, this one and its {@link LinkType}. The row has an id from the same range as entities, by which
 * saves and networks know it, but no query, count or hook of a game sees it as an entity.
 *
 * @see WorldView#pairs
 */
@Component(mutable = false)
public record LinkSource(Entity entity) {}
