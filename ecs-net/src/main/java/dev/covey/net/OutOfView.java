package dev.covey.net;

import dev.covey.ecs.Component;

/** Marks an entity on a client that is hidden and {@linkplain KeepWhenHidden kept}. On a server it has no effect. */
@Component(mutable = false)
@Replicated
public record OutOfView() {}
