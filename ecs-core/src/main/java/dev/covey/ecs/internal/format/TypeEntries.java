package dev.covey.ecs.internal.format;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and writes a type's entry in a file: its name, whether it is secret, and its description. */
public final class TypeEntries {
    private final Catalog catalog;
    private final SchemaReader schemas;
    private @Nullable ByteReader credited;

    public TypeEntries(Catalog catalog, EntityType entityType) {
        this.catalog = catalog;
        schemas = new SchemaReader(entityType);
    }

    public static void write(DataType<?> type, ByteWriter out) {
        out.writeString(type.name());
        out.writeBoolean(type.is(Trait.SECRET));
        out.writeBytes(SchemaWriter.bytesOf(type.valueType()));
    }

    public static DataType<Object> foreign(String name, ValueType values, boolean secret) {
        return secret
                ? new DataType<>(name, Object.class, values, Trait.SECRET)
                : new DataType<>(name, Object.class, values);
    }

    /** Returns whether a type was made from a file's description and has no class. */
    public static boolean isForeign(DataType<?> type) {
        return type.javaClass() == Object.class;
    }

    /** Returns the game's own type if it is described alike, and otherwise a {@linkplain #isForeign foreign} one. */
    public TypeHandle<Object> read(Section section, ByteReader in) {
        if (in != credited) {
            credited = in;
            schemas.credit(in.remaining());
        }
        String name = in.readString();
        boolean secret = in.readBoolean();
        byte[] schema = in.readBytes();
        TypeHandle<Object> own = catalog.find(section, name);
        if (own != null && Arrays.equals(schema, SchemaWriter.bytesOf(own.type().valueType()))) {
            return own;
        }
        return TypeHandle.of(schemas.read(name, schema, secret), null);
    }
}
