package dev.covey.examples.arena;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.World;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Who holds which slot. A bot takes over as soon as a player leaves, but a player takes over only between rounds. */
public final class Seating {
    private Seating() {}

    @GameSystem
    static void admit(
            MessageReader<ClientConnected> arrivals,
            MessageReader<Claim> claims,
            MessageReader<ClientDisconnected> departures,
            Settings settings,
            Scoreboard board,
            FixedTime time,
            Commands commands) {
        for (ClientConnected arrival : arrivals) {
            if (settings.walkIn() || board.phase(time.tick()) == Scoreboard.Phase.WAITING) {
                commands.queue(world -> reserve(world, arrival.client(), slot -> true));
            }
        }
        for (Claim claim : claims) {
            commands.queue(world -> reserve(world, claim.client(), slot -> slot == claim.slot()));
        }
        for (ClientDisconnected departure : departures) {
            commands.queue(world -> vacate(world, departure.client()));
        }
    }

    @GameSystem
    static void seat(Entity self, Reserved reserved, Scoreboard board, FixedTime time, Commands commands) {
        Scoreboard.Phase phase = board.phase(time.tick());
        if (phase == Scoreboard.Phase.WAITING || phase == Scoreboard.Phase.KICKOFF) {
            commands.remove(self, Reserved.class);
            commands.insert(self, new Owner(reserved.client()), new Predicted());
        }
    }

    private static void reserve(World world, int client, IntPredicate acceptable) {
        world.query(Slot.class).stream()
                .filter(slot -> slot.isFree() && acceptable.test(slot.fighter().slot()))
                .min(Comparator.comparingInt(slot -> slot.fighter().slot()))
                .ifPresent(slot -> world.insert(slot.entity(), new Reserved(client)));
    }

    private static void vacate(World world, int client) {
        List<Entity> held = world.query(Slot.class).stream()
                .filter(slot -> slot.isFor(client))
                .map(Slot::entity)
                .toList();
        for (Entity fighter : held) {
            world.remove(fighter, Reserved.class);
            world.remove(fighter, Predicted.class);
            world.remove(fighter, Owner.class);
        }
    }

    /** Gives a bot's slot to a client. It enters as a message, so that a replay holds it. */
    @Message
    public record Claim(int client, int slot) {}

    /** Marks a bot's fighter that a player will take at the next kickoff. */
    @Component(mutable = false)
    public record Reserved(int client) {}

    /** A slot, and who has it. */
    @QueryData
    public interface Slot {
        Entity entity();

        Fighter fighter();

        @Nullable
        Owner owner();

        @Nullable
        Reserved reserved();

        /** Returns whether a client has the slot, or will at the next kickoff. */
        default boolean isFor(int client) {
            return new Owner(client).equals(owner()) || new Reserved(client).equals(reserved());
        }

        default boolean isFree() {
            return owner() == null && reserved() == null;
        }
    }

    /** A slot that a player has. */
    @QueryData
    public interface Held {
        Entity entity();

        Fighter fighter();

        Owner owner();
    }
}
