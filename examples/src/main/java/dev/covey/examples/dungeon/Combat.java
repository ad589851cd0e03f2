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
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Relations;
import dev.covey.ecs.State;
import dev.covey.examples.dungeon.Journal.Note;

/** What blows do. */
final class Combat {
    private static final int HEALTH_PER_RANK = 4;

    private Combat() {}

    @GameSystem
    static void strike(
            MessageReader<Blow> blows, Query<Target> targets, MessageWriter<Wound> wounds, MessageWriter<Note> notes) {
        for (Blow blow : blows) {
            Target target = targets.get(blow.monster());
            target.health().set(target.health().get().plus(-blow.damage()));
            wounds.send(new Wound(blow.monster(), target.place(), blow.damage()));
            Species species = target.monster().species();
            notes.send(new Note(
                    target.health().points() > 0
                            ? "You hit the " + species + " for " + blow.damage() + "."
                            : "You slay the " + species + "."));
        }
    }

    @GameSystem
    static void bury(
            Entity self,
            Monster monster,
            Health health,
            Place place,
            Relations<CarriedBy> packs,
            State<Floor> floor,
            Commands commands,
            MessageWriter<Slain> deaths) {
        if (health.points() <= 0) {
            for (Entity loot : packs.sources(self)) {
                commands.remove(loot, CarriedBy.class);
                commands.insert(loot, place, DespawnOnExit.of(floor.get()));
            }
            commands.despawn(self);
            deaths.send(new Slain(monster.species()));
        }
    }

    @GameSystem
    static void learn(HeroMut hero, HealthMut health, MessageReader<Slain> deaths, MessageWriter<Note> notes) {
        deaths.forEach(slain -> hero.experience(hero.experience() + slain.species().maxDamage));
        if (hero.experience() >= hero.get().promotion()) {
            hero.experience(hero.experience() - hero.get().promotion());
            hero.rank(hero.rank() + 1);
            health.set(new Health(health.points() + HEALTH_PER_RANK, health.max() + HEALTH_PER_RANK));
            notes.send(new Note("You rise to rank " + hero.rank() + "."));
        }
    }

    @GameSystem
    static void suffer(
            Entity self,
            Hero hero,
            HealthMut health,
            Place place,
            MessageReader<Bite> bites,
            NextState<Fate> fate,
            MessageWriter<Wound> wounds,
            MessageWriter<Note> notes) {
        for (Bite bite : bites) {
            int damage = Math.max(1, bite.damage() - hero.armor());
            health.set(health.get().plus(-damage));
            wounds.send(new Wound(self, place, damage));
            notes.send(new Note("The " + bite.by() + " hurts you for " + damage + "."));
        }
        if (health.points() <= 0) {
            fate.set(Fate.DIED);
        }
    }

    /** The hero hurts a monster. */
    @Message
    record Blow(Entity monster, int damage) {}

    /** A monster hurts the hero, before armour. */
    @Message
    record Bite(Species by, int damage) {}

    @Message
    record Slain(Species species) {}

    @QueryData
    interface Target {
        Monster monster();

        HealthMut health();

        Place place();
    }
}
