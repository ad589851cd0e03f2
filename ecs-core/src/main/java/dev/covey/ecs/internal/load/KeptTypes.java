package dev.covey.ecs.internal.load;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.ImageReader;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.load.KeptRemovals.Absence;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads and writes the resource that holds the data of missing types. That data is the body of a save with all the
 * world's entities and only those types. So it is checked and migrated as a save is, and an entity that has died is
 * known by its key. After it comes what {@link KeptRemovals} keeps.
 */
final class KeptTypes {
    static final String RESOURCE = "dev.covey.ecs.save.KeptData";

    private KeptTypes() {}

    static boolean isIn(WorldImage image) {
        return image.cells.containsKey(RESOURCE);
    }

    /** Returns the names of the entries that a save keeps. */
    static List<String> namesIn(WorldImage image, Catalog catalog) {
        return fieldsIn(image, catalog)
                .map(fields ->
                        ((List<?>) fields[0]).stream().map(String.class::cast).toList())
                .orElse(List.of());
    }

    /** Does the same for a snapshot that {@linkplain #isIn has the resource}, whose type needs no check. */
    static List<String> namesIn(WorldImage snapshot) {
        ColumnImage cell = Objects.requireNonNull(snapshot.cells.get(RESOURCE));
        return ((List<?>) cell.type().toColumns(cell.column().get(0))[0])
                .stream().map(String.class::cast).toList();
    }

    /** Takes the resource out of a save, and returns what it held. */
    static Contents take(WorldImage image, Catalog catalog, Limits limits) {
        ByteReader in = new ByteReader(decode((String) fieldsIn(image, catalog).orElseThrow()[1]));
        image.cells.remove(RESOURCE);
        SavedWorld world = ImageReader.read(
                new ByteReader(in.readBytes()), version -> new TypeEntries(Catalog.empty(), Entity.TYPE), limits);
        List<Absence> absences = new ArrayList<>();
        for (int left = in.readCount("missing readers"); left > 0; left--) {
            absences.add(Absence.read(in));
        }
        in.requireEnd();
        return new Contents(world, absences);
    }

    /** Puts foreign data into an image as the resource. */
    static void put(Contents kept, Collection<String> names, WorldImage image, Catalog catalog) {
        TypeHandle<Object> handle = handle(catalog);
        ByteWriter out = new ByteWriter();
        out.writeBytes(ImageWriter.bodyOf(kept.world()).toByteArray());
        out.writeUnsigned(kept.absences().size());
        kept.absences().forEach(absence -> absence.write(out));
        String body = Base64.getEncoder().encodeToString(out.toByteArray());
        ColumnImage cell = new ColumnImage(RESOURCE, handle, 1);
        cell.column().set(0, ((RecordType) handle.type().valueType()).construct(new Object[] {List.copyOf(names), body
                }));
        image.cells.put(RESOURCE, cell);
    }

    private static Optional<Object[]> fieldsIn(WorldImage image, Catalog catalog) {
        ColumnImage cell = image.cells.get(RESOURCE);
        if (cell == null) {
            return Optional.empty();
        }
        ValueType type = cell.type().valueType();
        if (!GameDescription.areAlike(type, handle(catalog).type().valueType())) {
            throw new FormatException("its " + RESOURCE + " has other fields than Covey's");
        }
        return Optional.of(((RecordType) type).deconstruct(cell.column().get(0)));
    }

    private static TypeHandle<Object> handle(Catalog catalog) {
        return Objects.requireNonNull(catalog.find(Section.CELL, RESOURCE));
    }

    private static byte[] decode(String body) {
        try {
            return Base64.getDecoder().decode(body);
        } catch (IllegalArgumentException e) {
            throw new FormatException("its " + RESOURCE + " is damaged: " + e.getMessage());
        }
    }

    /** The data of the missing types, and what the missing readers of removals knew. */
    record Contents(SavedWorld world, List<Absence> absences) {}
}
