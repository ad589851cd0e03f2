package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Reads the descriptions in one file into types whose values need no classes. */
final class SchemaReader {
    static final int MAX_NAME_CHARS = 1024;

    // Records can be mentioned many times over, so a few bytes could otherwise unfold into a vast description.
    private static final int MAX_WEIGHT = 1 << 23;
    private static final int WEIGHT_PER_NAME = 64;
    private static final List<ScalarType> SCALARS = List.of(
            ScalarType.BOOLEAN,
            ScalarType.BYTE,
            ScalarType.SHORT,
            ScalarType.CHAR,
            ScalarType.INT,
            ScalarType.LONG,
            ScalarType.FLOAT,
            ScalarType.DOUBLE,
            ScalarType.STRING);

    private final EntityType entityType;
    private long weight;

    SchemaReader(EntityType entityType) {
        this.entityType = entityType;
    }

    DataType<Object> read(String name, byte[] schema, boolean secret) {
        ByteReader in = new ByteReader(schema);
        List<RecordType> records = new ArrayList<>();
        ValueType root = readType(in, records, 0);
        for (int i = 0; i < records.size(); i++) {
            List<Field> fields = new ArrayList<>();
            for (int left = in.readCount("fields"); left > 0; left--) {
                fields.add(new Field(readName(in), readType(in, records, 0)));
            }
            if (fields.stream().map(Field::name).distinct().count() != fields.size()) {
                throw new FormatException(records.get(i) + " has two fields with one name");
            }
            records.get(i).define(fields.toArray(Field[]::new));
        }
        in.requireEnd();
        DataType<Object> type = secret
                ? new DataType<>(name, Object.class, root, Trait.SECRET)
                : new DataType<>(name, Object.class, root);
        type.columns().forEach(column -> charge(column.name()));
        return type;
    }

    String readName(ByteReader in) {
        return charge(in.readString());
    }

    private ValueType readType(ByteReader in, List<RecordType> records, int depth) {
        if (depth > ValueType.MAX_DEPTH) {
            throw new FormatException("a type nests too deeply: limit=" + ValueType.MAX_DEPTH);
        }
        int tag = in.readBelow(SchemaWriter.TAGS.size(), "a type's tag");
        ValueType type = switch (SchemaWriter.TAGS.get(tag)) {
            case ENTITY -> entityType;
            case ENUM -> readEnum(in);
            case RECORD -> readRecord(in, records);
            case SEALED -> readSealed(in, records, depth);
            case LIST -> CollectionType.list(readType(in, records, depth + 1));
            case SET -> CollectionType.set(readType(in, records, depth + 1));
            case MAP -> new MapType(readType(in, records, depth + 1), readType(in, records, depth + 1));
            case CODED -> new CodedType(readName(in), new RawBytes());
            default -> SCALARS.get(tag);
        };
        charge(type.name());
        return type;
    }

    private ValueType readEnum(ByteReader in) {
        String name = readName(in);
        List<String> constants = new ArrayList<>();
        for (int left = in.readCount("enum constants"); left > 0; left--) {
            constants.add(readName(in));
        }
        return new EnumType(name, constants, constants);
    }

    private ValueType readRecord(ByteReader in, List<RecordType> records) {
        int index = in.readBelow(records.size() + 1, "a record's number");
        if (index == records.size()) {
            records.add(RecordType.dynamic(readName(in)));
        }
        return records.get(index);
    }

    private ValueType readSealed(ByteReader in, List<RecordType> records, int depth) {
        String name = readName(in);
        List<ValueType> variants = new ArrayList<>();
        for (int left = in.readCount("variants"); left > 0; left--) {
            ValueType variant = readType(in, records, depth + 1);
            if (variant.kind() != Kind.RECORD && variant.kind() != Kind.ENUM) {
                throw new FormatException("a variant of " + name + " is neither a record nor an enum");
            }
            variants.add(variant);
        }
        return new SealedType(name, variants.toArray(ValueType[]::new));
    }

    private String charge(String name) {
        weight += WEIGHT_PER_NAME + name.length();
        if (name.length() > MAX_NAME_CHARS || weight > MAX_WEIGHT) {
            throw new FormatException("its names and types are too large: the limits are nameLength=" + MAX_NAME_CHARS
                    + " and about " + MAX_WEIGHT / (2 * WEIGHT_PER_NAME) + " names in all");
        }
        return name;
    }

    /** Stands in for a codec that this game may not have. */
    private static final class RawBytes implements Codec<byte[]> {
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
}
