package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.platform.Lexicographic;
import java.util.function.LongUnaryOperator;

/** A class that a {@link Codec} turns into bytes. */
public final class CodedType extends ValueType {
    private final Codec<Object> codec;

    /** Describes a class by its codec. */
    @SuppressWarnings("unchecked") // Only values of the codec's own type ever reach it.
    public CodedType(String name, Codec<?> codec) {
        super(Kind.CODED, name);
        this.codec = (Codec<Object>) codec;
    }

    /** Returns the bytes that the codec makes of a value. */
    public byte[] encode(Object value) {
        ByteWriter out = new ByteWriter();
        codec.write(value, out);
        return out.toByteArray();
    }

    /** Returns the value that the codec makes of all of these bytes. */
    public Object decode(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        try {
            Object value = codec.read(in);
            in.requireEnd();
            return value;
        } catch (FormatException misread) {
            throw new FormatException(
                    "the codec of " + name() + " cannot read a value of " + bytes.length + " bytes ("
                            + misread.getMessage() + "). If its format has changed, add a step with convertBytes(\""
                            + name() + "\")",
                    misread);
        }
    }

    /** Returns the codec's hash of a value. */
    public long digest(Object value) {
        return codec.digest(value);
    }

    @Override
    public Object initialValue() {
        throw new InvalidDataException(
                name() + " has no initial value. Declare a @Default for the record that holds it.");
    }

    @Override
    public boolean isMutable() {
        return true;
    }

    @Override
    public int compare(Object left, Object right) {
        return Lexicographic.compare(encode(left), encode(right));
    }

    @Override
    public void write(Object value, ByteWriter out) {
        out.writeBytes(encode(value));
    }

    @Override
    Object read(ByteReader in, int depth) {
        return decode(in.readBytes());
    }

    @Override
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        return codec.copy(value);
    }
}
