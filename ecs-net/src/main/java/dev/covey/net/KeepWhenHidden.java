package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * Lets a client that has seen an entity keep it while it is hidden, as it was last seen and marked {@link OutOfView}. Meanwhile the
 * client learns nothing of it, unless it is despawned or loses this component: then it goes.
 */
@Component(mutable = false)
public record KeepWhenHidden() {}
