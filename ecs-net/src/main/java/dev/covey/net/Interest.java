package dev.covey.net;

import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Trait;
import dev.covey.net.internal.base.Ranges;
import dev.covey.net.internal.schema.Numbers;
import dev.covey.net.internal.server.Radius;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets each client see only what is near the entities that it owns. An entity with no position is seen from everywhere. */
public final class Interest {
    private final Radius radius;

    private Interest(Radius radius) {
        this.radius = radius;
    }

    /**
     * Returns a view of this radius, with a margin of a tenth.
     *
     * @param position a component whose fields {@code x}, {@code y} and, if it has one, {@code z} say where an entity is;
     *     one without such fields needs {@link #radius(Class, double, String...)}
     */
    public static Interest radius(Class<?> position, double radius) {
        boolean hasZ = World.typeOf(position).columns().stream()
                .anyMatch(column -> column.name().equals("z"));
        return hasZ ? radius(position, radius, "x", "y", "z") : radius(position, radius, "x", "y");
    }

    /**
     * Does what {@link #radius(Class, double)} does with one to three named fields, such as {@code "centre.x"}. One suits a
     * view that scrolls along a single axis.
     */
    public static Interest radius(Class<?> position, double radius, String... fields) {
        DataType<?> type = World.typeOf(position);
        if (!type.is(Trait.COMPONENT) || type.is(Trait.TRANSIENT) || fields.length < 1 || fields.length > 3) {
            throw new ConfigurationException(
                    "A position is one to three fields of a component that is not transient: type=" + type + " fields="
                            + List.of(fields) + ".");
        }
        float enter = (float) Ranges.within("radius", radius, 1e-9, 1e15);
        return new Interest(new Radius(
                position, Stream.of(fields).map(field -> column(type, field)).toList(), enter, 1.1f * enter, null));
    }

    /** Sets how much further away an entity must go to leave the view again, so that one on the edge does not flicker. */
    public Interest margin(double distance) {
        float leave = radius.enter() + (float) Ranges.within("margin", distance, 0, 1e15);
        return new Interest(new Radius(radius.position(), radius.columns(), radius.enter(), leave, radius.marker()));
    }

    /** Lets a client look only from those of its entities that have this component, and not from its bullets, say. */
    public Interest around(Class<?> marker) {
        return new Interest(new Radius(
                radius.position(),
                radius.columns(),
                radius.enter(),
                radius.leave(),
                Objects.requireNonNull(marker, "marker")));
    }

    Radius rule() {
        return radius;
    }

    private static int column(DataType<?> type, String field) {
        List<Field> columns = type.columns();
        return IntStream.range(0, columns.size())
                .filter(column -> columns.get(column).name().equals(field)
                        && Numbers.isNumber(columns.get(column).type().kind()))
                .findFirst()
                .orElseThrow(() -> new ConfigurationException(type + " has no number called " + field + ": it has "
                        + columns.stream().map(Field::name).toList() + ". Name the coordinates in Interest.radius."));
    }
}
