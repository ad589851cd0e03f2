package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.base.Keys;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;

/** An entity handle, which this package knows only by its encoded key. */
public final class EntityType extends ValueType {
    private final LongFunction<?> fromKey;
    private final ToLongFunction<Object> toKey;

    /** Describes a class of handles by its conversions from and to an encoded key. */
    public <T> EntityType(Class<T> handles, LongFunction<T> fromKey, ToLongFunction<T> toKey) {
        super(Kind.ENTITY, "Entity");
        this.fromKey = fromKey;
        this.toKey = handle -> toKey.applyAsLong(handles.cast(handle));
    }

    /** Returns the handle for an encoded key. */
    public Object handle(long key) {
        return fromKey.apply(key);
    }

    /** Returns a handle's encoded key. */
    public long key(Object handle) {
        return toKey.applyAsLong(handle);
    }

    @Override
    public Object initialValue() {
        return handle(Keys.NONE);
    }

    @Override
    public int compare(Object left, Object right) {
        return Long.compare(key(left), key(right));
    }

    @Override
    public void write(Object value, ByteWriter out) {
        // One more than the key, wrapped, so that the common "no entity" takes one byte.
        out.writeUnsigned((key(value) + 1) & Keys.NONE);
    }

    @Override
    Object read(ByteReader in, int depth) {
        return handle((in.readUnsigned() - 1) & Keys.NONE);
    }

    @Override
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        long key = key(value);
        long mapped = entities.applyAsLong(key);
        return mapped == key ? value : handle(mapped);
    }
}
