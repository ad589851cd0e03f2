package dev.covey.examples.dungeon;

import dev.covey.examples.dungeon.Level.Terrain;
import dev.covey.rng.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of ground. */
record Room(int left, int top, int width, int height) {
    private static final int ATTEMPTS = 200;
    private static final int MAX_ROOMS = 9;
    private static final int MIN_WALL = 2;

    /** Digs rooms, each with a corridor to the nearest of those before it, and returns them. */
    static List<Room> digAll(Level level, Rng rng) {
        List<Room> rooms = new ArrayList<>();
        for (int i = 0; i < ATTEMPTS && rooms.size() < MAX_ROOMS; i++) {
            int width = rng.intBetween(5, 10);
            int height = rng.intBetween(4, 7);
            Room room = new Room(
                    rng.intBetween(1, Level.WIDTH - width - 1),
                    rng.intBetween(1, Level.HEIGHT - height - 1),
                    width,
                    height);
            if (rooms.stream().noneMatch(room::crowds)) {
                room.dig(level);
                room.raisePillars(level);
                rooms.stream().min(Comparator.comparingInt(room::distance)).ifPresent(other -> room.join(other, level));
                rooms.add(room);
            }
        }
        rooms.get(0).join(rooms.get(rooms.size() - 1), level); // Usually a loop, to run round.
        return rooms;
    }

    Place middle() {
        return new Place(left + width / 2, top + height / 2);
    }

    Stream<Place> places() {
        return IntStream.range(0, width * height).mapToObj(i -> new Place(left + i % width, top + i / width));
    }

    private boolean crowds(Room other) {
        return left < other.left + other.width + MIN_WALL
                && other.left < left + width + MIN_WALL
                && top < other.top + other.height + MIN_WALL
                && other.top < top + height + MIN_WALL;
    }

    private int distance(Room other) {
        return Math.abs(middle().x() - other.middle().x())
                + Math.abs(middle().y() - other.middle().y());
    }

    private void dig(Level level) {
        places().forEach(place -> level.dig(place, Terrain.GROUND));
    }

    // With ground all round them, they cut nothing off.
    private void raisePillars(Level level) {
        if (width >= 8 && height >= 6) {
            for (int x : new int[] {left + 2, left + width - 3}) {
                level.dig(new Place(x, top + 1), Terrain.ROCK);
                level.dig(new Place(x, top + height - 2), Terrain.ROCK);
            }
        }
    }

    private void join(Room other, Level level) {
        Place from = middle();
        Place to = other.middle();
        new Room(Math.min(from.x(), to.x()), from.y(), Math.abs(from.x() - to.x()) + 1, 1).dig(level);
        new Room(to.x(), Math.min(from.y(), to.y()), 1, Math.abs(from.y() - to.y()) + 1).dig(level);
    }
}
