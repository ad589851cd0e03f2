package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.InvalidDataException;

/** A class that Covey holds by reference and cannot look into, such as a sprite. It is never written. */
public final class OpaqueType extends ValueType {
    /** Describes a class by its name. */
    public OpaqueType(String name) {
        super(Kind.OPAQUE, name);
    }

    @Override
    public Object initialValue() {
        throw unreachable();
    }

    @Override
    public int compare(Object left, Object right) {
        throw unreachable();
    }

    @Override
    public void write(Object value, ByteWriter out) {
        throw unreachable();
    }

    @Override
    Object read(ByteReader in, int depth) {
        throw unreachable();
    }

    private InvalidDataException unreachable() {
        return new InvalidDataException("Covey cannot look into " + name() + ". Give it a codec with @UseCodec.");
    }
}
