package dev.covey.ecs;

/**
 * Keeps an entity and all its descendants {@link Disabled}, for as long as it has this component. Children that are attached
 * later are disabled too, and those that are moved away are enabled. Removing it leaves asleep what was disabled on its own, and what is
 * under another {@code DisabledTree}.
 */
@Component(mutable = false)
public record DisabledTree() {}
