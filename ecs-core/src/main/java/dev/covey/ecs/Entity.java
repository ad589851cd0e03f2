package dev.covey.ecs;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.slot.SlotKey;
import org.jspecify.annotations.Nullable;

/**
 * A handle to an entity: a slot and its generation. Once the entity is despawned the handle is dead for good, whoever
 * takes the slot next. Compare handles with {@link #equals}.
 */
public final class Entity implements Comparable<Entity> {
    /** A handle that is never alive, for fields that name no entity. */
    public static final Entity NONE = new Entity(Keys.NONE);

    /** Describes entity fields to {@link dev.covey.ecs.reflect}. */
    public static final EntityType TYPE = new EntityType(Entity.class, Entity::fromBits, Entity::toBits);

    private final long bits;

    private Entity(long bits) {
        this.bits = bits;
    }

    /** Returns the handle with this encoded key. Bits 48 to 63 are ignored. */
    public static Entity fromBits(long bits) {
        return new Entity(bits & Keys.NONE);
    }

    /** Returns the handle with this key. */
    public static Entity of(SlotKey key) {
        return new Entity(key.encode());
    }

    /** Returns the encoded key. */
    public long toBits() {
        return bits;
    }

    /** Returns the slot and generation. */
    public SlotKey key() {
        return SlotKey.decode(bits);
    }

    /** Returns whether this is {@link #NONE}. */
    public boolean isNone() {
        return bits == Keys.NONE;
    }

    @Override
    public int compareTo(Entity other) {
        return Long.compare(bits, other.bits);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entity entity && bits == entity.bits;
    }

    @Override
    public int hashCode() {
        return Keys.index(bits) + 0x9E3779B1 * Keys.generation(bits);
    }

    /** Returns {@code index:generation}, or {@code none}. */
    @Override
    public String toString() {
        return Keys.text(bits);
    }
}
