package dev.covey.examples.dungeon;

import dev.covey.ecs.grid.TileGrid;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;

/** Reads the layers of a {@link TileGrid} as a floor: its terrain, what the hero has seen, and how far away the hero is. */
public record Level(TileGrid tiles) {
    public static final int WIDTH = 40;
    public static final int HEIGHT = 26;
    public static final int SIGHT = 7;
    public static final List<Place> PLACES = IntStream.range(0, WIDTH * HEIGHT)
            .mapToObj(index -> new Place(index % WIDTH, index / WIDTH))
            .toList();

    static final int UNREACHABLE = WIDTH * HEIGHT;

    private static final int TERRAIN = 0;
    private static final int SEEN = 1;
    private static final int STEPS = 2;
    private static final int LAYERS = 3;
    private static final List<Terrain> TERRAINS = List.of(Terrain.values());
    private static final List<Sight> SIGHTS = List.of(Sight.values());

    static Level solidRock() {
        return new Level(new TileGrid(WIDTH, HEIGHT, LAYERS));
    }

    public Terrain terrain(Place place) {
        return TERRAINS.get(get(place, TERRAIN, 0));
    }

    public boolean isOpen(Place place) {
        return terrain(place) != Terrain.ROCK;
    }

    public Sight sight(Place place) {
        return SIGHTS.get(get(place, SEEN, 0));
    }

    public boolean isVisible(Place place) {
        return sight(place) == Sight.VISIBLE;
    }

    /** Returns the length of the shortest walk from the hero. */
    int steps(Place place) {
        return get(place, STEPS, UNREACHABLE);
    }

    void dig(Place place, Terrain terrain) {
        set(place, TERRAIN, terrain.ordinal());
    }

    void reveal() {
        PLACES.stream()
                .filter(place -> sight(place) == Sight.UNKNOWN && isOpen(place))
                .forEach(place -> light(place, Sight.REMEMBERED));
    }

    /** Works out the steps and the sight for a hero who stands at a place. */
    void survey(Place hero) {
        for (Place place : PLACES) {
            set(place, STEPS, place.equals(hero) ? 0 : UNREACHABLE);
            if (isVisible(place)) {
                set(place, SEEN, Sight.REMEMBERED.ordinal());
            }
        }
        Queue<Place> frontier = new ArrayDeque<>(List.of(hero));
        while (!frontier.isEmpty()) {
            Place reached = frontier.remove();
            if (isInSight(hero, reached)) {
                light(reached, Sight.VISIBLE);
            }
            for (Place next : reached.around()) {
                if (isOpen(next) && steps(next) > steps(reached) + 1) {
                    set(next, STEPS, steps(reached) + 1);
                    frontier.add(next);
                }
            }
        }
    }

    private boolean isInSight(Place eye, Place target) {
        int right = target.x() - eye.x();
        int down = target.y() - eye.y();
        int length = Math.max(Math.abs(right), Math.abs(down));
        return right * right + down * down <= SIGHT * (SIGHT + 1)
                && IntStream.range(1, length)
                        .allMatch(i -> isOpen(eye.plus(
                                Math.round((float) right * i / length), Math.round((float) down * i / length))));
    }

    /** Marks a tile, and the walls around it. */
    private void light(Place open, Sight sight) {
        for (int i = 0; i < 9; i++) {
            Place near = open.plus(i % 3 - 1, i / 3 - 1);
            if ((near.equals(open) || !isOpen(near)) && !isVisible(near)) {
                set(near, SEEN, sight.ordinal());
            }
        }
    }

    private int get(Place place, int layer, int outside) {
        return tiles.contains(place.x(), place.y()) ? tiles.get(place.x(), place.y(), layer) : outside;
    }

    private void set(Place place, int layer, int value) {
        if (tiles.contains(place.x(), place.y())) {
            tiles.set(place.x(), place.y(), layer, value);
        }
    }

    public enum Terrain {
        ROCK,
        GROUND,
        STAIRS
    }

    public enum Sight {
        UNKNOWN,
        REMEMBERED,
        VISIBLE
    }
}
