package dev.covey.examples.dungeon;

import dev.covey.ecs.World;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.examples.dungeon.Item.Kind;
import dev.covey.examples.dungeon.Order.Act;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the hero through the same orders as a person. Unlike a person, it knows the whole floor. */
public final class Autopilot {
    private static final int CROWD = 3;

    private final World world;
    private final Level level;
    private final Adventurer hero;
    private final List<Item> pack;

    private Autopilot(World world) {
        this.world = world;
        level = new Level(world.resource(TileGrid.class));
        hero = Adventurer.of(world);
        pack = Adventurer.pack(world);
    }

    /** Returns the order for the next tick. */
    public static Order next(World world) {
        return new Autopilot(world).decide();
    }

    private Order decide() {
        if (level.terrain(hero.place()) == Level.Terrain.STAIRS) {
            return new Order(Act.NONE); // The next floor is not there yet.
        }
        List<Foe> inSight = world.query(Foe.class).stream()
                .filter(foe -> level.isVisible(foe.place()))
                .toList();
        boolean dire = inSight.size() >= CROWD
                || inSight.stream().anyMatch(foe -> foe.monster().species() == Species.DRAGON);
        boolean weak = hero.health().points() * 5 < hero.health().max() * 2;
        return onFirst(Act.USE, item -> weak && item.kind() == Kind.POTION)
                .or(() -> onFirst(Act.USE, item -> dire && item.kind() == Kind.FIRE_SCROLL))
                .or(() -> towards(inSight.stream().map(Foe::place).filter(place -> level.steps(place) == 1)))
                .or(() -> onFirst(Act.USE, item -> item.kind() == Kind.MAP))
                .or(() -> onFirst(Act.DROP, this::isSpare))
                .or(() -> towards(world.query(Thing.class).stream()
                        .filter(thing -> isWanted(thing.item()))
                        .map(Thing::place)))
                .or(() -> towards(Level.PLACES.stream().filter(place -> level.terrain(place) == Level.Terrain.STAIRS)))
                .or(() -> towards(world.query(Foe.class).stream()
                        .filter(foe -> foe.monster().species() == Species.DRAGON)
                        .map(Foe::place)))
                .orElseGet(() -> new Order(Act.WAIT));
    }

    private boolean isSpare(Item item) {
        return item.kind().isGear()
                && (item.power() < Packs.best(pack, item.kind()) || pack.indexOf(item) != pack.lastIndexOf(item));
    }

    private boolean isWanted(Item item) {
        boolean useful = !item.kind().isGear() || item.power() > Packs.best(pack, item.kind());
        return item.kind() == Kind.AMULET || (useful && pack.size() < Hero.PACK_SLOTS);
    }

    private Optional<Order> onFirst(Act act, Predicate<Item> which) {
        return pack.stream().filter(which).findFirst().map(item -> new Order(act, pack.indexOf(item)));
    }

    private Optional<Order> towards(Stream<@Nullable Place> goals) {
        return goals.flatMap(Stream::ofNullable)
                .filter(goal -> level.steps(goal) > 0 && level.steps(goal) < Level.UNREACHABLE)
                .min(Comparator.comparingInt(level::steps))
                .map(this::firstStepTo)
                .flatMap(step -> Stream.of(Act.values())
                        .filter(act -> act.from(hero.place()).equals(step))
                        .findFirst())
                .map(Order::new);
    }

    private Place firstStepTo(Place goal) {
        Place place = goal;
        while (level.steps(place) > 1) {
            place = Collections.min(place.around(), Comparator.comparingInt(level::steps));
        }
        return place;
    }
}
