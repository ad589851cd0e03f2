package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.snapshot.PrimitiveArrays;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The bytes of one field's rows. Integers are stored as distances from the lowest, in <i>planes</i>: the low byte of
 * every row, then the next byte of every row. Values that lie close together so take a byte each, and the loops stay
 * simple enough to vectorise.
 *
 * <p>Every row takes at least a byte, so a reader can check a count against the bytes that remain before it allocates.
 */
public final class ArrayCodec {
    private ArrayCodec() {}

    static void write(ValueType type, Object array, int rows, ByteWriter out) {
        if (array instanceof Object[] objects) {
            for (int row = 0; row < rows; row++) {
                type.write(objects[row], out);
            }
        } else if (array instanceof int[] ints) {
            writeInts(ints, rows, out);
        } else if (type.kind() == Kind.ENTITY) {
            for (int row = 0; row < rows; row++) {
                writeEntity(((long[]) array)[row], out);
            }
        } else if (array instanceof long[] longs) {
            writeLongs(longs, rows, out);
        } else {
            PrimitiveArrays.put(array, 0, rows, out.append((long) rows * ColumnArrays.bytesPerRow(type)));
        }
    }

    /** Fills an array, which has exactly the length of the rows. */
    static void read(ValueType type, Object array, ByteReader in) {
        if (array instanceof Object[] objects) {
            Arrays.setAll(objects, row -> type.read(in));
        } else if (array instanceof int[] ints) {
            readInts(ints, in);
            if (type instanceof EnumType constants) {
                requireBelow(ints, constants.constants().size(), "a constant of " + type);
            }
        } else if (type.kind() == Kind.ENTITY) {
            Arrays.setAll((long[]) array, row -> readEntity(in));
        } else if (array instanceof long[] longs) {
            readLongs(longs, in);
        } else {
            PrimitiveArrays.get(in.take((long) Array.getLength(array) * ColumnArrays.bytesPerRow(type)), array);
        }
    }

    /** Writes the lowest value, and each value's distance from it in the fewest whole bytes that hold them all. */
    static void writeInts(int[] values, int rows, ByteWriter out) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int row = 0; row < rows; row++) {
            lowest = Math.min(lowest, values[row]);
            highest = Math.max(highest, values[row]);
        }
        int width = widthOf(Integer.toUnsignedLong(highest - lowest));
        ByteBuffer planes = beginPlanes(lowest, width, rows, out);
        for (int plane = 0; plane < width; plane++) {
            byte[] bytes = planes.array();
            int at = planes.arrayOffset() + plane * rows;
            for (int row = 0; row < rows; row++) {
                bytes[at + row] = (byte) ((values[row] - lowest) >>> (Byte.SIZE * plane));
            }
        }
    }

    static void readInts(int[] values, ByteReader in) {
        Planes planes = Planes.read(in, values.length);
        for (int row = 0; row < values.length; row++) {
            values[row] = planes.get(row);
        }
    }

    static void requireBelow(int[] values, int bound, String what) {
        for (int value : values) {
            if (value < 0 || value >= bound) {
                throw new FormatException(what + " is out of range: value=" + value + " limit=" + (bound - 1));
            }
        }
    }

    /** Writes entities of a table or a list as their slots' steps from one to the next, and then their generations. */
    public static void writeKeys(long[] keys, int rows, ByteWriter out) {
        int[] parts = new int[rows];
        int previous = 0;
        for (int row = 0; row < rows; row++) {
            parts[row] = Keys.index(keys[row]) - previous;
            previous = Keys.index(keys[row]);
        }
        writeInts(parts, rows, out);
        for (int row = 0; row < rows; row++) {
            parts[row] = Keys.generation(keys[row]);
        }
        writeInts(parts, rows, out);
    }

    public static long[] readKeys(int rows, ByteReader in) {
        Planes steps = Planes.read(in, rows);
        Planes generations = Planes.read(in, rows);
        long[] keys = new long[rows];
        int slot = 0;
        for (int row = 0; row < rows; row++) {
            slot += steps.get(row);
            keys[row] = Keys.pack(slot, generations.get(row) & Keys.MAX_GENERATION);
        }
        return keys;
    }

    private static void writeLongs(long[] values, int rows, ByteWriter out) {
        long lowest = Arrays.stream(values, 0, rows).min().orElse(0);
        int width = widthOf(Arrays.stream(values, 0, rows).max().orElse(0) - lowest);
        ByteBuffer planes = beginPlanes(width == Long.BYTES ? 0 : lowest, width, rows, out);
        if (width == Long.BYTES) {
            PrimitiveArrays.put(values, 0, rows, planes);
            return;
        }
        for (int plane = 0; plane < width; plane++) {
            for (int row = 0; row < rows; row++) {
                planes.put(plane * rows + row, (byte) ((values[row] - lowest) >>> (Byte.SIZE * plane)));
            }
        }
    }

    private static void readLongs(long[] values, ByteReader in) {
        long lowest = in.readSigned();
        int width = 1 + in.readBelow(Long.BYTES, "a width");
        if (width == Long.BYTES) {
            in.take((long) values.length * Long.BYTES).asLongBuffer().get(values);
            return;
        }
        Arrays.fill(values, lowest);
        for (int plane = 0; plane < width; plane++) {
            ByteBuffer bytes = in.take(values.length);
            for (int row = 0; row < values.length; row++) {
                values[row] += (bytes.get(row) & 0xFFL) << (Byte.SIZE * plane);
            }
        }
    }

    private static ByteBuffer beginPlanes(long lowest, int width, int rows, ByteWriter out) {
        out.writeSigned(lowest);
        out.writeUnsigned(width - 1);
        return out.append((long) width * rows);
    }

    private static int widthOf(long range) {
        return Math.max(1, (Long.SIZE - Long.numberOfLeadingZeros(range) + Byte.SIZE - 1) / Byte.SIZE);
    }

    private static void writeEntity(long key, ByteWriter out) {
        out.writeUnsigned((key + 1) & Keys.NONE);
    }

    private static long readEntity(ByteReader in) {
        return (in.readUnsigned() - 1) & Keys.NONE;
    }

    /** Packed ints where they lie in the file, so that a caller can unpack and use them in one pass. */
    private static final class Planes {
        private final int lowest;
        private final int width;
        private final int rows;
        private final byte[] bytes;
        private final int offset;

        private Planes(int lowest, int width, int rows, ByteBuffer window) {
            this.lowest = lowest;
            this.width = width;
            this.rows = rows;
            bytes = window.array();
            offset = window.arrayOffset();
        }

        static Planes read(ByteReader in, int rows) {
            int lowest = (int) in.readSigned();
            int width = 1 + in.readBelow(Integer.BYTES, "a width");
            return new Planes(lowest, width, rows, in.take((long) width * rows));
        }

        int get(int row) {
            int value = lowest + (bytes[offset + row] & 0xFF);
            for (int plane = 1; plane < width; plane++) {
                value += (bytes[offset + plane * rows + row] & 0xFF) << (Byte.SIZE * plane);
            }
            return value;
        }
    }
}
