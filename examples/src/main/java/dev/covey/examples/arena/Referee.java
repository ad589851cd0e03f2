package dev.covey.examples.arena;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Resource;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;

/** Points, kickoffs and the clock. A new match follows each one that ends. */
final class Referee {
    static final int KICKOFF_TICKS = 75;
    static final int RESULT_TICKS = 240;

    private Referee() {}

    @GameSystem
    static boolean isPlaying(Scoreboard board, FixedTime time) {
        return board.phase(time.tick()) == Scoreboard.Phase.PLAY;
    }

    @GameSystem
    static void lineUp(Pitch pitch, GlobalRng seeds, Commands commands) {
        for (int slot = 0; slot < pitch.slots(); slot++) {
            commands.spawn(new Fighter(slot), RngComponent.from(seeds), new Intent(Controls.IDLE), new Facing(0));
        }
        commands.queue(Referee::resetField);
    }

    @GameSystem
    @With(Ball.class)
    static void sink(
            Entity self, Position position, Scoreboard board, Referee_SunkMut sunk, FixedTime time, Commands commands) {
        float depth = board.zoneDepth(time.tick());
        if (position.x() >= Pitch.WIDTH - depth) {
            sunk.byRed(sunk.byRed() + 1);
            commands.despawn(self);
        } else if (position.x() < depth) {
            sunk.byBlue(sunk.byBlue() + 1);
            commands.despawn(self);
        }
    }

    @GameSystem
    static void whistle(
            ScoreboardMut board,
            Sunk sunk,
            Pitch pitch,
            Settings settings,
            Query<Seating.Held> players,
            FixedTime time,
            Commands commands) {
        Scoreboard now = board.get();
        long playsFrom = time.tick() + KICKOFF_TICKS;
        long closesAt = playsFrom + settings.roundTicks();
        boolean starts = now.phase(time.tick()) == Scoreboard.Phase.WAITING
                ? players.count() >= settings.awaitedPlayers()
                : time.tick() >= now.endsAt() + RESULT_TICKS;
        if (starts) {
            board.set(new Scoreboard(0, 0, playsFrom, closesAt, playsFrom + settings.matchTicks()));
        } else if (sunk.byRed() > pitch.lanes() / 2) {
            board.set(new Scoreboard(now.red() + 1, now.blue(), playsFrom, closesAt, now.endsAt()));
        } else if (sunk.byBlue() > pitch.lanes() / 2) {
            board.set(new Scoreboard(now.red(), now.blue() + 1, playsFrom, closesAt, now.endsAt()));
        } else {
            return;
        }
        commands.queue(Referee::resetField);
    }

    private static void resetField(World world) {
        Pitch pitch = world.resource(Pitch.class);
        world.insertResource(new Sunk(0, 0));
        world.despawnAll(world.query(Loose.class));
        for (int lane = 0; lane < pitch.lanes(); lane++) {
            world.spawn(new Ball(), pitch.spot(lane), new Velocity(0, 0));
        }
        for (Entity each : world.query(Seating.Slot.class).entities()) {
            Position home = pitch.home(world.get(each, Fighter.class).slot());
            world.insert(each, home, new Velocity(0, 0), Vitals.FRESH, Gear.READY);
        }
    }

    /** The balls that each team has put into the other's end zone since the kickoff. */
    @Resource
    record Sunk(int byRed, int byBlue) {}

    @QueryData
    @Without(Fighter.class)
    interface Loose {
        PositionRef position();
    }
}
