package dev.covey.examples.swarm;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageWriter;
import dev.covey.rng.ChaChaRngComponent;

final class Life {
    static final int BREEDING_ENERGY = 2400;

    private static final int BASE_UPKEEP = 10;

    private Life() {}

    @GameSystem
    static void age(Entity self, VitalsMut vitals, GenesRef genes, Commands commands, MessageWriter<Died> deaths) {
        vitals.energy(vitals.energy() - BASE_UPKEEP - (int) genes.speed());
        vitals.ticksLeft(vitals.ticksLeft() - 1);
        if (vitals.energy() <= 0 || vitals.ticksLeft() <= 0) {
            commands.despawn(self);
            deaths.send(new Died(self));
        }
    }

    @GameSystem
    static void breed(
            VitalsMut vitals,
            PositionRef position,
            GenesRef genes,
            ChaChaRngComponent germline,
            Commands commands,
            MessageWriter<Born> births) {
        if (vitals.energy() >= BREEDING_ENERGY) {
            vitals.energy(vitals.energy() / 2);
            Genes inherited = new Genes(Math.max(1, genes.speed() + germline.floatBetween(-0.5f, 0.5f)));
            commands.spawn(Creature.at(position.get(), inherited, vitals.energy(), germline, germline));
            births.send(new Born());
        }
    }

    @Message
    record Born() {}

    @Message
    record Died(Entity creature) {}
}
