package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.reflect.CodedType;

/** Stands in for a codec that this game may not have. */
public final class RawBytes implements Codec<byte[]> {
    private RawBytes() {}

    /** Describes a class with a codec so that its values are its bytes. */
    public static CodedType type(String name) {
        return new CodedType(name, new RawBytes());
    }

    @Override
    public void write(byte[] value, ByteWriter out) {
        out.append(value.length).put(value);
    }

    @Override
    public byte[] read(ByteReader in) {
        byte[] bytes = new byte[in.remaining()];
        in.take(bytes.length).get(bytes);
        return bytes;
    }
}
