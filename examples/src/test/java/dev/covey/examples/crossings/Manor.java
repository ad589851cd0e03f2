package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Bundle;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Requires;
import dev.covey.ecs.World;
import dev.covey.net.InRoom;
import dev.covey.net.Interest;
import dev.covey.net.KeepWhenHidden;
import dev.covey.net.OutOfView;
import dev.covey.net.Replicated;
import dev.covey.net.RoomMember;
import dev.covey.net.TeamMember;
import dev.covey.net.TeamOnly;
import dev.covey.net.Visibility;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The rows of {@link OnlineCrossingsTest} about what a mirror holds and who sees it. Each wing is an entity that is hidden in its own
 * way, and furniture is nested below it, shuffled, disabled and repainted. A piece never leaves its wing, so a client that holds one
 * of a wing that is not for it has been sent a secret.
 */
final class Manor {
    private static final float SIGHT = 10;
    private static final int MAX_PIECES = 40;

    private final SplittableRandom random;
    private int serial;

    Manor(long seed) {
        random = new SplittableRandom(seed);
    }

    static Interest interest() {
        return Interest.radius(Place.class, SIGHT).margin(0).around(Guest.class).sharedByTeams();
    }

    /** Returns what makes an owned entity a player's eye, and the key to its room and its team. */
    static Guest.Keys keysOf(int author) {
        return new Guest.Keys(
                new Guest(author),
                new Place(100 * author, 0),
                RoomMember.of("room" + author),
                new TeamMember(teamOf(author)));
    }

    static void build(World world) {
        world.spawn(new Piece(Wing.HALL));
        world.spawn(new Piece(Wing.FIRSTS_ROOM), InRoom.of("room0"));
        world.spawn(new Piece(Wing.BLUES_MESS), new TeamOnly("blue"));
        world.spawn(new Piece(Wing.CART), new Place(0, 0), new KeepWhenHidden());
        world.spawn(new Piece(Wing.VAULT), Visibility.only());
    }

    /** Makes one change on the server. */
    void disturb(World world) {
        List<Entity> pieces = pieces(world).toList();
        if (pieces.isEmpty()) {
            return;
        }
        Entity piece = pieces.get(random.nextInt(pieces.size()));
        boolean isNested = world.has(piece, ChildOf.class);
        switch (random.nextInt(9)) {
            case 0, 1 -> {
                if (pieces.size() < MAX_PIECES) {
                    Entity parent = world.find(piece, ChildOf.class)
                            .filter(link -> random.nextBoolean())
                            .map(ChildOf::parent)
                            .orElse(piece);
                    world.spawn(world.get(piece, Piece.class), new ChildOf(parent), new Paint(++serial));
                } else if (isNested) {
                    world.despawn(piece);
                }
            }
            case 2, 3 -> {
                if (isNested) {
                    world.reorder(piece, ChildOf.class, random.nextInt(2));
                }
            }
            case 4 -> {
                if (!world.remove(piece, Disabled.class)) {
                    world.insert(piece, new Disabled());
                }
            }
            case 5 -> {
                world.remove(piece, Paint.class);
                world.insert(piece, new Paint(++serial));
            }
            case 6 -> world.remove(piece, Polished.class);
            case 7 -> world.nextState(Hour.class).set(Hour.values()[random.nextInt(3)]);
            default ->
                pieces.stream()
                        .filter(each -> world.has(each, Place.class))
                        .forEach(cart -> world.insert(cart, new Place(100 * random.nextInt(4), 0)));
        }
    }

    static void checkHoldsNoSecret(World client, int author) {
        assertThat(pieces(client)
                        .allMatch(piece -> isFor(client.get(piece, Piece.class).wing(), author)))
                .as("it holds only furniture that it may see")
                .isTrue();
    }

    /** Returns whether a client has the server's state, and all the furniture in its view exactly and in order. */
    static boolean isMirrored(World server, World client, int author) {
        List<Entity> visible =
                pieces(server).filter(piece -> isVisible(server, piece, author)).toList();
        List<Entity> held = pieces(client)
                .filter(piece -> !client.has(piece, OutOfView.class) || !server.has(piece, KeepWhenHidden.class))
                .toList();
        return server.state(Hour.class).get() == client.state(Hour.class).get()
                && Set.copyOf(held).equals(Set.copyOf(visible))
                && visible.stream()
                        .allMatch(piece -> client.componentsOf(piece).equals(sent(server, piece))
                                && client.children(piece).equals(server.children(piece)));
    }

    /** Returns the entities that these rows do not decide about. */
    static List<Entity> others(World world) {
        return world.entities().stream()
                .filter(entity -> !world.has(entity, Piece.class) && !world.has(entity, Place.class))
                .toList();
    }

    private static Stream<Entity> pieces(World world) {
        return world.entities().stream().filter(entity -> world.has(entity, Piece.class));
    }

    private static List<Object> sent(World server, Entity piece) {
        return server.componentsOf(piece).stream()
                .filter(value -> value instanceof ChildOf
                        || value instanceof Disabled
                        || value.getClass().isAnnotationPresent(Replicated.class))
                .toList();
    }

    private static boolean isVisible(World server, Entity piece, int author) {
        Wing wing = server.get(piece, Piece.class).wing();
        List<Integer> guests = server.entities().stream()
                .flatMap(entity -> server.find(entity, Guest.class).stream())
                .map(Guest::author)
                .toList();
        if (wing != Wing.CART) {
            return wing == Wing.HALL || (isFor(wing, author) && guests.contains(author));
        }
        int beside = (int) pieces(server)
                        .flatMap(each -> server.find(each, Place.class).stream())
                        .findFirst()
                        .orElseThrow()
                        .x()
                / 100;
        return guests.contains(author)
                && guests.contains(beside)
                && teamOf(beside).equals(teamOf(author));
    }

    private static boolean isFor(Wing wing, int author) {
        return switch (wing) {
            case HALL, CART -> true;
            case FIRSTS_ROOM -> author == 0;
            case BLUES_MESS -> author != 0;
            case VAULT -> false;
        };
    }

    private static String teamOf(int author) {
        return author == 0 ? "red" : "blue";
    }

    enum Wing {
        HALL,
        FIRSTS_ROOM,
        BLUES_MESS,
        CART,
        VAULT
    }

    @Replicated
    enum Hour {
        DAWN,
        NOON,
        DUSK
    }

    @Component
    @Replicated
    @Requires({Polished.class, Woodworm.class})
    record Piece(Wing wing) {}

    @Component
    @Replicated
    record Polished() {}

    @Component
    record Woodworm() {}

    @Component
    @Replicated(once = true)
    record Paint(int colour) {}

    @Component
    @Replicated
    record Place(float x, float y) {}

    @Component
    record Guest(int author) {
        @Bundle
        record Keys(Guest guest, Place place, RoomMember room, TeamMember team) {}
    }
}
