package dev.covey.ecs.codec;

/**
 * Turns a type that Covey cannot store by itself into bytes and back, so that it joins digests, snapshots and saves.
 * Equal values must give equal bytes on every JVM. A codec keeps no state, and may be called from any thread.
 *
 * @param <T> the type
 */
public interface Codec<T> {
    /** Writes all of the value's state. */
    void write(T value, ByteWriter out);

    /** Reads a value back. Size arrays by {@link ByteReader#readCount}, as the bytes may come from a stranger. */
    T read(ByteReader in);

    /** Returns a value that shares nothing mutable with this one. Override it if there is a faster way. */
    default T copy(T value) {
        ByteWriter out = new ByteWriter();
        write(value, out);
        return read(new ByteReader(out.toByteArray()));
    }

    /** Returns a hash of all of the value's state. Override it if there is a faster way. */
    default long digest(T value) {
        ByteWriter out = new ByteWriter();
        write(value, out);
        return out.digest();
    }
}
