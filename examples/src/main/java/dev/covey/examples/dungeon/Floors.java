package dev.covey.examples.dungeon;

import dev.covey.ecs.Commands;
import dev.covey.ecs.DespawnOnExit;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.NextState;
import dev.covey.ecs.PendingSpawn;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.State;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.examples.dungeon.Journal.Note;
import dev.covey.examples.dungeon.Level.Terrain;
import dev.covey.rng.GlobalChaChaRng;
import dev.covey.rng.Rng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.SecureRng;
import dev.covey.rng.WorldSeed;
import java.util.Comparator;
import java.util.List;

/** Makes each floor, and leads down to the next. */
final class Floors {
    private static final int ITEMS = 5;
    private static final int MONSTERS_PER_DEPTH = 2;
    private static final int MONSTERS = 9;
    private static final double LOOT_CHANCE = 0.2;

    private Floors() {}

    @GameSystem
    @With(Hero.class)
    static void enter(
            PlaceMut hero,
            State<Floor> state,
            WorldSeed seed,
            GlobalChaChaRng luck,
            Commands commands,
            MessageWriter<Note> notes) {
        Floor floor = state.get();
        Rng rng = seed.derive(floor.depth()); // The same floor for everybody, however they have played so far.
        Level level = Level.solidRock();
        List<Room> rooms = Room.digAll(level, rng);
        hero.set(rooms.get(0).middle());
        level.survey(hero.get());
        Place goal = rooms.stream()
                .map(Room::middle)
                .max(Comparator.comparingInt(level::steps))
                .orElseThrow();
        if (floor.below().isPresent()) {
            level.dig(goal, Terrain.STAIRS);
        } else {
            Item amulet = new Item(Item.Kind.AMULET, 0);
            spawn(Species.DRAGON, goal, floor, rng, commands)
                    .then((world, dragon) -> world.spawn(amulet, new CarriedBy(dragon)));
        }
        List<Place> free = rooms.stream()
                .skip(1)
                .flatMap(Room::places)
                .filter(place -> level.isOpen(place) && !place.equals(goal))
                .toList();
        populate(
                rng.sampleMultiple(free, ITEMS + MONSTERS + MONSTERS_PER_DEPTH * floor.depth()),
                floor,
                rng,
                luck,
                commands);
        commands.insertResource(level.tiles());
        notes.send(new Note("You enter the " + floor + "."));
    }

    @GameSystem
    @With(Hero.class)
    static void descend(Place hero, Health health, Res<TileGrid> tiles, State<Floor> floor, NextState<Floor> next) {
        if (health.points() > 0 && new Level(tiles.get()).terrain(hero) == Terrain.STAIRS) {
            floor.get().below().ifPresent(next::set);
        }
    }

    @GameSystem
    @With(Hero.class)
    static void survey(Place hero, ResMut<TileGrid> tiles) {
        new Level(tiles.get()).survey(hero);
    }

    private static void populate(List<Place> places, Floor floor, Rng rng, SecureRng luck, Commands commands) {
        for (Place place : places.subList(0, ITEMS)) {
            commands.spawn(Item.roll(luck, floor), place, DespawnOnExit.of(floor));
        }
        for (Place place : places.subList(ITEMS, places.size())) {
            PendingSpawn monster = spawn(rng.sample(floor.dwellers()).orElseThrow(), place, floor, rng, commands);
            if (luck.chance(LOOT_CHANCE)) {
                Item loot = Item.roll(luck, floor);
                monster.then((world, carrier) -> world.spawn(loot, new CarriedBy(carrier)));
            }
        }
    }

    private static PendingSpawn spawn(Species species, Place place, Floor floor, Rng rng, Commands commands) {
        return commands.spawn(
                new Monster(species, false),
                new Health(species.health, species.health),
                place,
                RngComponent.from(rng),
                DespawnOnExit.of(floor));
    }
}
