package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes a type's description. Equal descriptions give equal bytes, so comparing bytes compares types. */
public final class SchemaWriter {
    /** A kind's tag is its place here, which must never change. */
    static final List<Kind> TAGS = List.of(
            Kind.BOOLEAN,
            Kind.BYTE,
            Kind.SHORT,
            Kind.CHAR,
            Kind.INT,
            Kind.LONG,
            Kind.FLOAT,
            Kind.DOUBLE,
            Kind.STRING,
            Kind.ENTITY,
            Kind.ENUM,
            Kind.RECORD,
            Kind.SEALED,
            Kind.LIST,
            Kind.SET,
            Kind.MAP,
            Kind.CODED,
            Kind.OPTIONAL,
            Kind.LINKED_SET,
            Kind.LINKED_MAP,
            Kind.UUID,
            Kind.BIG_INTEGER,
            Kind.BIG_DECIMAL,
            Kind.DURATION,
            Kind.INSTANT,
            Kind.BIT_SET);

    private final ByteWriter out = new ByteWriter();
    private final List<RecordType> records = new ArrayList<>();
    private final IdentityHashMap<RecordType, Integer> numbers = new IdentityHashMap<>();

    private SchemaWriter() {}

    public static byte[] bytesOf(ValueType type) {
        SchemaWriter writer = new SchemaWriter();
        writer.write(type);
        // A record's fields come after its first mention, so that types can refer to each other.
        for (int i = 0; i < writer.records.size(); i++) {
            List<Field> fields = writer.records.get(i).fields();
            writer.out.writeUnsigned(fields.size());
            for (Field field : fields) {
                writer.out.writeString(field.name());
                writer.write(field.type());
            }
        }
        return writer.out.toByteArray();
    }

    private void write(ValueType type) {
        out.writeUnsigned(TAGS.indexOf(type.kind()));
        if (type instanceof RecordType record) {
            int number = numbers.computeIfAbsent(record, unused -> records.size());
            out.writeUnsigned(number);
            if (number == records.size()) {
                records.add(record);
                out.writeString(record.name());
            }
        } else if (type instanceof EnumType constants) {
            out.writeString(type.name());
            out.writeUnsigned(constants.constantNames().size());
            constants.constantNames().forEach(out::writeString);
        } else if (type instanceof SealedType sealed) {
            out.writeString(type.name());
            out.writeUnsigned(sealed.variants().size());
            sealed.variants().forEach(this::write);
        } else if (type instanceof CollectionType collection) {
            write(collection.element());
        } else if (type instanceof MapType map) {
            write(map.key());
            write(map.value());
        } else if (type instanceof CodedType) {
            out.writeString(type.name());
        }
    }
}
