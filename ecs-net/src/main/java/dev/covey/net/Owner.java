package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * Gives an entity to a client, which always sees it, gets its owner-only components, and {@linkplain Interest#around may} look from it.
 *
 * @param client the client's id, which is also its player number in {@link dev.covey.ecs.Inputs}
 */
@Component
@Replicated
public record Owner(int client) {}
