package dev.covey.ecs;

/**
 * Is on each entity that a {@link DisabledTree} keeps disabled. Covey adds and removes it. Inserting or removing {@link Disabled}
 * meanwhile decides how the entity comes out of the tree.
 *
 * @param staysDisabled whether the entity is also disabled on its own
 */
@Component(mutable = false)
public record InDisabledTree(boolean staysDisabled) {}
