package dev.covey.examples.dungeon;

import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Res;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.rng.RngComponent;
import java.util.ArrayList;
import java.util.List;

/** The monsters' turn. Each decides alone, and then they move in order. */
final class Monsters {
    private Monsters() {}

    @GameSystem // Each rolls its own dice, so what one does never depends on how many others have rolled.
    static void decide(
            Entity self,
            MonsterMut monster,
            Place place,
            Health health,
            RngComponent dice,
            Res<TileGrid> tiles,
            MessageWriter<Step> steps,
            MessageWriter<Combat.Bite> bites) {
        Level level = new Level(tiles.get());
        Species species = monster.species();
        if (!monster.awake()) {
            monster.awake(level.isVisible(place));
            return;
        }
        List<Place> ways = new ArrayList<>(place.around());
        ways.removeIf(way -> !level.isOpen(way) || level.steps(way) == 0);
        dice.shuffle(ways);
        if (dice.chance(species.whim)) {
            steps.send(new Step(self, ways));
            return;
        }
        boolean fleeing = species == Species.GOBLIN && health.points() * 3 <= health.max();
        ways.removeIf(way -> fleeing == level.steps(way) < level.steps(place));
        boolean inReach = level.steps(place) <= species.reach && level.isVisible(place);
        if (inReach && (!fleeing || ways.isEmpty())) {
            bites.send(new Combat.Bite(species, dice.intBetween((species.maxDamage + 1) / 2, species.maxDamage)));
        } else {
            steps.send(new Step(self, ways));
        }
    }

    @GameSystem
    static void move(MessageReader<Step> steps, Query<Walker> walkers) {
        for (Step step : steps) {
            step.ways().stream()
                    .filter(way -> walkers.stream()
                            .noneMatch(other -> other.place().get().equals(way)))
                    .findFirst()
                    .ifPresent(walkers.get(step.monster()).place()::set);
        }
    }

    /** A monster wants to go to the first of these places that is free. */
    @Message
    record Step(Entity monster, List<Place> ways) {}

    @QueryData
    @With(Monster.class)
    interface Walker {
        PlaceMut place();
    }
}
