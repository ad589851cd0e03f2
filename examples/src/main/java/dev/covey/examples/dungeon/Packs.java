package dev.covey.examples.dungeon;

import dev.covey.ecs.Commands;
import dev.covey.ecs.DespawnOnExit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.NextState;
import dev.covey.ecs.Query;
import dev.covey.ecs.Relations;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.State;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.examples.dungeon.Journal.Note;
import java.util.List;
import java.util.Optional;

/** Picking up, using and dropping. A pack is nothing but the sources of {@link CarriedBy}. */
final class Packs {
    private Packs() {}

    @GameSystem
    @With(Hero.class)
    static void drop(
            Entity hero,
            Place place,
            Order order,
            Relations<CarriedBy> packs,
            State<Floor> floor,
            Commands commands,
            MessageWriter<Turns.Taken> turns) {
        chosen(order, Order.Act.DROP, packs.sources(hero)).ifPresent(item -> {
            commands.remove(item, CarriedBy.class);
            commands.insert(item, place, DespawnOnExit.of(floor.get()));
            turns.send(new Turns.Taken());
        });
    }

    @GameSystem
    @With(Hero.class)
    static void use(
            Entity hero,
            Order order,
            Relations<CarriedBy> packs,
            Query<Thing> things,
            Commands commands,
            MessageWriter<Used> uses,
            MessageWriter<Turns.Taken> turns,
            MessageWriter<Note> notes) {
        chosen(order, Order.Act.USE, packs.sources(hero)).ifPresent(carried -> {
            Item item = things.get(carried).item();
            if (item.kind().isGear()) {
                notes.send(new Note("It is enough to carry a " + item.kind() + "."));
                return;
            }
            commands.despawn(carried);
            notes.send(new Note("You use the " + item.kind() + "."));
            uses.send(new Used(item));
            turns.send(new Turns.Taken());
        });
    }

    @GameSystem
    @With(Hero.class)
    static void takeEffect(
            Entity hero,
            Place place,
            HealthMut health,
            MessageReader<Used> uses,
            ResMut<TileGrid> tiles,
            Query<Foe> foes,
            MessageWriter<Combat.Blow> blows,
            MessageWriter<Wound> wounds) {
        for (Used used : uses) {
            Level level = new Level(tiles.get());
            int power = used.item().power();
            switch (used.item().kind()) {
                case POTION -> {
                    wounds.send(new Wound(hero, place, -Math.min(power, health.max() - health.points())));
                    health.set(health.get().plus(power));
                }
                case FIRE_SCROLL ->
                    foes.stream()
                            .filter(foe -> level.isVisible(foe.place()))
                            .forEach(foe -> blows.send(new Combat.Blow(foe.entity(), power)));
                case MAP -> level.reveal();
                case SWORD, SHIELD, AMULET -> {}
            }
        }
    }

    @GameSystem
    @With(Hero.class)
    static void pickUp(
            Entity hero,
            Place place,
            Relations<CarriedBy> packs,
            Query<Thing> things,
            Commands commands,
            NextState<Fate> fate,
            MessageWriter<Note> notes) {
        int free = Hero.PACK_SLOTS - packs.sources(hero).size();
        for (Thing thing : things) {
            if (!place.equals(thing.place())) {
                continue;
            }
            Item.Kind kind = thing.item().kind();
            if (kind == Item.Kind.AMULET) {
                commands.despawn(thing.entity());
                notes.send(new Note("The amulet is yours!"));
                fate.set(Fate.WON);
            } else if (free-- > 0) {
                commands.remove(thing.entity(), Place.class);
                commands.remove(thing.entity(), DespawnOnExit.class);
                commands.insert(thing.entity(), new CarriedBy(hero));
                notes.send(new Note("You pick up a " + kind + "."));
            } else {
                notes.send(new Note("Your pack has no room for the " + kind + "."));
            }
        }
    }

    @GameSystem
    static void equip(Entity self, HeroMut hero, Relations<CarriedBy> packs, Query<Thing> things) {
        List<Item> pack = packs.sources(self).stream()
                .map(carried -> things.get(carried).item())
                .toList();
        hero.attack(1 + hero.rank() + best(pack, Item.Kind.SWORD));
        hero.armor(best(pack, Item.Kind.SHIELD));
    }

    static int best(List<Item> pack, Item.Kind kind) {
        return pack.stream()
                .filter(item -> item.kind() == kind)
                .mapToInt(Item::power)
                .max()
                .orElse(0);
    }

    private static Optional<Entity> chosen(Order order, Order.Act act, List<Entity> pack) {
        return order.act() == act && order.slot() >= 0 && order.slot() < pack.size()
                ? Optional.of(pack.get(order.slot()))
                : Optional.empty();
    }

    @Message
    record Used(Item item) {}
}
