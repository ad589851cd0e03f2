package dev.covey.ecs;

/** Hides an entity from every query and per-entity system that does not mention this component. */
@Component(mutable = false)
public record Disabled() {}
