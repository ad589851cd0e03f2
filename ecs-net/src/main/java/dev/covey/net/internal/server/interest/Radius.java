package dev.covey.net.internal.server.interest;

import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far clients see.
 *
 * @param position the component that says where an entity is
 * @param columns its one to three coordinates
 * @param enter the distance at which an entity comes into view
 * @param leave the distance beyond which it goes out of view again
 * @param marker what an owned entity needs for its client to look from it, or null until the game has said
 * @param sharedByTeams whether the client's team looks from there too
 */
public record Radius(
        TypeHandle<?> position,
        List<Integer> columns,
        float enter,
        float leave,
        @Nullable TypeHandle<?> marker,
        boolean sharedByTeams) {}
