package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.Entity;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An unmodifiable list of entities over their keys, which makes an object only for an element that is asked for. */
public final class EntityList extends AbstractList<Entity> implements RandomAccess {
    private final long[] keys;

    public EntityList(long[] keys) {
        this.keys = keys;
    }

    @Override
    public Entity get(int index) {
        return Entity.fromBits(keys[index]);
    }

    @Override
    public int size() {
        return keys.length;
    }
}
