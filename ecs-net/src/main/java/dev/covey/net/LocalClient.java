package dev.covey.net;

import dev.covey.ecs.Resource;

/**
 * Tells a client's systems who they are, to compare with an {@link Owner}.
 *
 * @param id the id of the latest connection, or -1 before the first
 */
@Resource(mutable = false)
public record LocalClient(int id) {}
