package dev.covey.ecs.save;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.FloatRounding;
import dev.covey.ecs.internal.contents.JsonExport;
import dev.covey.ecs.internal.contents.SaveComparison;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.ImageReader;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.DataType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A save read without its game, to be listed, exported or compared. */
public final class SaveContents {
    private final SavedWorld saved;

    private SaveContents(ByteReader body, Limits limits) {
        saved = ImageReader.read(body, version -> new TypeEntries(Catalog.empty(), Entity.TYPE), limits);
    }

    /** Reads a save. */
    public static SaveContents read(Path file) {
        return read(file, LoadOptions.defaults());
    }

    /** Reads a save with other limits. */
    public static SaveContents read(Path file, LoadOptions options) {
        return FileKind.SAVE.read(file, options.limits, body -> new SaveContents(body, options.limits));
    }

    /** Reads a save from a stream, which stays open. */
    public static SaveContents read(InputStream in, LoadOptions options) {
        return FileKind.SAVE.read(in, options.limits, body -> new SaveContents(body, options.limits));
    }

    /** Returns what a save of this snapshot would hold. */
    public static SaveContents of(Snapshot snapshot) {
        WorldImage image = ImageSnapshot.pinned(snapshot);
        return new SaveContents(new ByteReader(ImageWriter.bodyOf(image).toByteArray()), Limits.DEFAULT);
    }

    /** Returns how many ticks had run. */
    public long tick() {
        return saved.image().tick;
    }

    /** Returns the version of the game that wrote the save, which is 0 if the game declared none. */
    public int gameVersion() {
        return saved.image().gameVersion;
    }

    /** Returns the number of entities. */
    public int entityCount() {
        int pairs = saved.image().tables.stream()
                .filter(TableImage::holdsPairs)
                .mapToInt(TableImage::rows)
                .sum();
        return saved.image().slots.size() - pairs;
    }

    /** Returns up to {@code limit} differences from another state: values first, in query order, then all else. */
    public List<Difference> differences(SaveContents other, int limit) {
        FloatRounding.requireExact("compare saves");
        return new SaveComparison(saved, other.saved, limit).run();
    }

    /** Writes the whole state as JSON, except secret values. */
    public void writeJson(Appendable out) throws IOException {
        new JsonExport(saved, out).write();
    }

    /** Returns the header, and each type with its fields and its count. */
    @Override
    public String toString() {
        WorldImage image = saved.image();
        List<String> lines = new ArrayList<>(List.of(
                "kind=save",
                "version=" + saved.formatVersion(),
                "gameVersion=" + gameVersion(),
                "tick=" + tick(),
                "entities=" + entityCount(),
                "tables=" + image.tables.size()));
        image.allTables()
                .flatMap(table -> table.columns().stream())
                .collect(Collectors.groupingBy(
                        column -> signature(column.type()),
                        TreeMap::new,
                        Collectors.summingLong(column -> column.rows)))
                .forEach((type, count) -> lines.add("component " + type + " count=" + count));
        image.cells.values().forEach(cell -> lines.add("resource " + signature(cell.type())));
        image.queues
                .values()
                .forEach(
                        queue -> lines.add("message " + signature(queue.handle().type()) + " count="
                                + queue.messages().size()));
        return lines.stream().map(Text::printable).collect(Collectors.joining("\n"));
    }

    private static String signature(DataType<?> type) {
        return type.columns().stream()
                .map(field -> (field.type() + " " + field.name()).strip())
                .collect(Collectors.joining(", ", type.name() + "(", ")"));
    }
}
