package dev.covey.ecs.internal.contents;

import static dev.covey.ecs.codec.Json.array;
import static dev.covey.ecs.codec.Json.object;

import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.spi.Column;
import java.io.IOException;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** Writes a save as JSON, an entity to a line. */
public final class JsonExport {
    private final SavedWorld saved;
    private final WorldImage image;
    private final Appendable out;
    private final IdentityHashMap<ColumnImage, Column<Object>> columns = new IdentityHashMap<>();

    public JsonExport(SavedWorld saved, Appendable out) {
        this.saved = saved;
        this.image = saved.image();
        this.out = out;
    }

    public void write() throws IOException {
        Slots slots = image.slots;
        out.append("{\n\"version\": " + saved.formatVersion() + ",\n\"tick\": " + image.tick + ",\n\"started\": "
                + image.started);
        member("gameVersion", Integer.toString(image.gameVersion));
        member("reusePolicy", slots.isFifo() ? "\"FIFO\"" : "\"LIFO\"");
        member("slots", Integer.toString(slots.indexSpace()));
        member(
                "freeSlots",
                array(IntStream.range(0, slots.freeCount()).mapToObj(i -> key(slots.key(slots.freeIndex(i))))));
        member(
                "resources",
                object(
                        image.cells,
                        cell -> cell.rows == 1
                                ? value(cell, 0)
                                : array(IntStream.range(0, cell.rows).mapToObj(row -> value(cell, row)))));
        member("removedResources", array(image.emptiedCells.stream().map(Text::quote)));
        member("messages", object(image.queues, JsonExport::queue));
        member("inbox", array(image.inbox.stream().map(JsonExport::waiting)));
        member("changeCursors", object(image.clocks, clock -> object(clock.cursors(), Object::toString)));
        member(
                "deferredChanges",
                object(
                        image.clocks,
                        clock -> object(
                                clock.deferred(),
                                entities -> array(Arrays.stream(entities).mapToObj(JsonExport::key)))));
        member(
                "siblingOrder",
                object(
                        saved.siblingOrders(),
                        order -> array(Arrays.stream(order).mapToObj(slot -> key(slots.key(slot))))));
        member("entities", "[");
        EntityValues values = new EntityValues(image);
        String separator = "\n";
        for (long entity : values.entities().toArray()) {
            out.append(separator).append(entity(entity, values.of(entity)));
            separator = ",\n";
        }
        out.append("\n]\n}\n");
    }

    private void member(String name, String json) throws IOException {
        out.append(",\n\"").append(name).append("\": ").append(json);
    }

    private String entity(long entity, SortedMap<String, EntityValues.Value> components) {
        String json = "{\"id\": " + key(entity) + ", \"components\": "
                + object(components, component -> value(component.column(), component.row()));
        components
                .values()
                .removeIf(component -> component.column().added == null && component.column().changed == null);
        return json
                + (components.isEmpty()
                        ? "}"
                        : ", \"stamps\": " + object(components, component -> Text.quote(component.stamps())) + "}");
    }

    private String value(ColumnImage column, int row) {
        return value(
                column.type(),
                columns.computeIfAbsent(column, ColumnImage::column).get(row));
    }

    private static String value(DataType<?> type, Object value) {
        return type.is(Trait.SECRET) ? "\"secret\"" : ValueText.json(type.valueType(), value);
    }

    private static String queue(QueueImage queue) {
        return "{\"queue\": "
                + array(queue.messages().stream()
                        .map(message -> value(queue.handle().type(), message))) + ", \"readers\": "
                + object(
                        queue.readers(),
                        place -> "{\"position\": " + place.position() + ", \"missed\": " + place.missed() + "}")
                + "}";
    }

    private static String waiting(WaitingInput waiting) {
        DataType<?> type = waiting.handle().type();
        return "{\"type\": " + Text.quote(type.name())
                + (waiting.player() == WaitingInput.MESSAGE ? "" : ", \"player\": " + waiting.player())
                + ", \"value\": " + value(type, waiting.value()) + "}";
    }

    private static String key(long entity) {
        return Text.quote(Keys.text(entity));
    }
}
