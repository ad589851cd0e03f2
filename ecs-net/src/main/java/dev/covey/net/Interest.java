package dev.covey.net;

import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.schema.Numbers;
import dev.covey.net.internal.server.interest.Radius;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lets each client see only what is near those of its entities that {@link #around} names. An entity with no position is seen from
 * everywhere, unless its parent is hidden.
 */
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
        return radius(World.handleOf(position), radius, fields);
    }

    /** Does what {@link #radius(Class, double, String...)} does, for a type that may have no class. */
    public static Interest radius(TypeHandle<?> position, double radius, String... fields) {
        DataType<?> type = position.type();
        if (!type.is(Trait.COMPONENT) || type.is(Trait.TRANSIENT) || fields.length < 1 || fields.length > 3) {
            throw new ConfigurationException(
                    "A position is one to three fields of a component that is not transient: type=" + type + " fields="
                            + List.of(fields) + ".");
        }
        float enter = (float) Ranges.within("radius", radius, 1e-9, 1e15);
        return new Interest(new Radius(
                position,
                Stream.of(fields).map(field -> column(type, field)).toList(),
                enter,
                1.1f * enter,
                null,
                false));
    }

    /** Sets how much further away an entity must go to leave the view again, so that one on the edge does not flicker. */
    public Interest margin(double distance) {
        float leave = radius.enter() + (float) Ranges.within("margin", distance, 0, 1e15);
        return new Interest(new Radius(
                radius.position(), radius.columns(), radius.enter(), leave, radius.marker(), radius.sharedByTeams()));
    }

    /**
     * Says which entities see: those that have this component and a position, and are not disabled. Each sees for its {@link Owner}.
     * A server refuses a radius without this call.
     */
    public Interest around(Class<?> marker) {
        return around(World.handleOf(Objects.requireNonNull(marker, "marker")));
    }

    /** Does what {@link #around(Class)} does, for a type that may have no class. */
    public Interest around(TypeHandle<?> marker) {
        DataType<?> type = marker.type();
        if (!type.is(Trait.COMPONENT) || type.is(Trait.TRANSIENT)) {
            throw new ConfigurationException(
                    type + " cannot mark the entities that see. Name a component that is not transient.");
        }
        return new Interest(new Radius(
                radius.position(), radius.columns(), radius.enter(), radius.leave(), marker, radius.sharedByTeams()));
    }

    /**
     * Lets each entity that sees do so for a whole team: the one in its own {@link TeamMember}, or else its owner's. It sees nothing
     * for a player from whom a {@link Visibility}, room or team hides it.
     */
    public Interest sharedByTeams() {
        return new Interest(
                new Radius(radius.position(), radius.columns(), radius.enter(), radius.leave(), radius.marker(), true));
    }

    Radius rule() {
        if (radius.marker() == null) {
            throw new ConfigurationException(
                    "This Interest does not say which entities see. Add around(X.class) with a"
                            + " component of the players' avatars, or around(Owner.class) if each owned bullet should see too.");
        }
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
