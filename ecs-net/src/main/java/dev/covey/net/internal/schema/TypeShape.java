package dev.covey.net.internal.schema;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bits that a replicated type takes, without their meaning. It is all that a client needs to read past a type that it lacks.
 *
 * @param id the type's number on the side that has it
 * @param once whether its changes are not sent, except to a client that predicts it
 */
public record TypeShape(
        int id, boolean resource, boolean once, boolean relationship, List<Word> quantized, List<Word> exact) {
    public static TypeShape of(StateType type) {
        return new TypeShape(
                type.id(),
                type.isResource(),
                type.rule().once(),
                type.isRelationship(),
                wordsOf(type.quantized()),
                wordsOf(type.exact()));
    }

    /** Reads the shape of the type with a number. */
    public static TypeShape read(int id, ByteReader in) {
        boolean resource = in.readBoolean();
        boolean once = in.readBoolean();
        boolean relationship = in.readBoolean();
        int size = BitReader.below(in.readCount("fields"), DataType.MAX_FIELDS + 1, "a count of fields");
        return new TypeShape(id, resource, once, relationship, readWords(size, in), readWords(size, in));
    }

    public void write(ByteWriter out) {
        out.writeBoolean(resource);
        out.writeBoolean(once);
        out.writeBoolean(relationship);
        out.writeUnsigned(exact.size());
        quantized.forEach(word -> word.write(out));
        exact.forEach(word -> word.write(out));
    }

    private static List<Word> wordsOf(WireForm form) {
        return IntStream.range(0, form.size())
                .mapToObj(column -> new Word(
                        form.widthAt(column),
                        form.encodingAt(column) instanceof ExactEncoding encoding && encoding.isUsuallySmall()))
                .toList();
    }

    private static List<Word> readWords(int size, ByteReader in) {
        List<Word> words = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int code = Byte.toUnsignedInt(in.readByte());
            if (code / 2 > Long.SIZE) {
                throw new FormatException("a field is too wide: bits=" + code / 2 + " limit=" + Long.SIZE);
            }
            words.add(new Word(code / 2, code % 2 == 1));
        }
        return List.copyOf(words);
    }

    /**
     * One field.
     *
     * @param width its bits, or 0 for an object
     */
    public record Word(int width, boolean usuallySmall) {
        void write(ByteWriter out) {
            out.writeByte(2 * width + (usuallySmall ? 1 : 0));
        }
    }
}
