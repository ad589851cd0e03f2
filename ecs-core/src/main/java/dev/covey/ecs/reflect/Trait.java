package dev.covey.ecs.reflect;

/** What a {@link DataType} is for, and how a world treats it. */
public enum Trait {
    /** Entities can have it. */
    COMPONENT,
    /** A world can have one of it. */
    RESOURCE,
    /** Systems send it to each other. */
    MESSAGE,
    /** Each player has one value of it per tick. */
    INPUT,
    /** Its fields are components, which are inserted together. */
    BUNDLE,
    /** It is outside digests, snapshots and saves. */
    TRANSIENT,
    /** It is rebuilt from simulated state, so the simulation may use it although it is not saved. */
    DERIVED,
    /** Several threads may read it at once, although Covey cannot look into it. */
    SHAREABLE,
    /** It is held in a sparse set and not in tables. */
    SPARSE,
    /** Its values are never shown in dumps or reports. */
    SECRET,
    /** Its constructor may refuse or alter values, so every write and load goes through it. */
    VALIDATED,
    /** No system writes it in place, so every change is an insert. */
    IMMUTABLE,
    /** Its entity field is the target of a one-to-many relationship. */
    RELATIONSHIP,
    /** It is a relationship that forms trees, and its sources are despawned with their target. */
    DESPAWN_WITH_TARGET,
    /** It is the value of a pair. As a pair ends with its target, it also has the two traits above. */
    LINK,
    /** It is a link type whose pairs have no direction. */
    SYMMETRIC,
    /** It is a link type with at most one pair at either end. */
    ONE_TO_ONE
}
