package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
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
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Reads the descriptions in one file into types whose values need no classes. */
final class SchemaReader {
    // Far deeper than any value may be, and shallow enough for the stack.
    private static final int MAX_NESTING = 256;

    // Records can be mentioned many times over, so a few bytes could otherwise unfold into a vast description.
    private static final int BASE_WEIGHT = 1 << 23;
    private static final int WEIGHT_PER_BYTE = 256;
    private static final int WEIGHT_PER_NAME = 64;
    static final List<ScalarType> SCALARS = List.of(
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
    private long fileBytes;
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
        DataType<Object> type = TypeEntries.foreign(name, root, secret);
        type.columns().forEach(column -> charge(column.name()));
        return type;
    }

    /** Notes bytes that the file really has, each of which may unfold into some more of a description. */
    void credit(long bytes) {
        fileBytes += bytes;
    }

    private String readName(ByteReader in) {
        return charge(in.readString());
    }

    private ValueType readType(ByteReader in, List<RecordType> records, int depth) {
        if (depth > MAX_NESTING) {
            throw new FormatException("a type nests too deeply: limit=" + MAX_NESTING);
        }
        int tag = in.readBelow(SchemaWriter.TAGS.size(), "a type's tag");
        Kind kind = SchemaWriter.TAGS.get(tag);
        ValueType type = switch (kind) {
            case ENTITY -> entityType;
            case ENUM -> readEnum(in);
            case RECORD -> readRecord(in, records);
            case SEALED -> readSealed(in, records, depth);
            case LIST, SET, LINKED_SET, OPTIONAL -> CollectionType.of(kind, readType(in, records, depth + 1));
            case MAP, LINKED_MAP ->
                MapType.of(kind, readType(in, records, depth + 1), readType(in, records, depth + 1));
            case CODED -> RawBytes.type(readName(in));
            default -> tag < SCALARS.size() ? SCALARS.get(tag) : standard(kind);
        };
        charge(type.name());
        return type;
    }

    private static ValueType standard(Kind kind) {
        return StandardType.all().stream()
                .filter(type -> type.kind() == kind)
                .findFirst()
                .orElseThrow();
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
        if (weight > BASE_WEIGHT + WEIGHT_PER_BYTE * fileBytes) {
            throw new FormatException(
                    "its types unfold into far more names than its " + fileBytes + " bytes could use");
        }
        return name;
    }
}
