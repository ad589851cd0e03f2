package dev.covey.examples.arena;

import static dev.covey.ecs.Conditions.everyTicks;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.net.ClientConnected;
import dev.covey.net.LagCompensationPlugin;
import dev.covey.rng.RngPlugin;

/** Sets up the arena, for offline play, a peer, a server or a client. */
public final class Arena {
    public static final int TICK_RATE = 60;

    private Arena() {}

    /** Returns the whole game. Player N gives {@link Controls} once a {@link ClientConnected} has announced it. */
    public static App create(long seed, int slots, Settings settings) {
        // snippet: systems
        return predictable()
                .addPlugins(RngPlugin.seeded(seed), new LagCompensationPlugin(Hits.COMPENSATED_TICKS, Position.class))
                .insertResource(new Pitch(slots))
                .insertResource(settings)
                .insertResource(new Referee.Sunk(0, 0))
                .insertResource(new Hits.Targets())
                .addSystems(Schedules.STARTUP, RefereeSystems.lineUp())
                .addSystems(
                        Schedules.FIXED_PRE_UPDATE,
                        Systems.chain(
                                SeatingSystems.admit(),
                                SeatingSystems.seat(),
                                BotsSystems.think().runIf(RefereeSystems.isPlaying())))
                .addSystems(
                        Schedules.FIXED_POST_UPDATE,
                        Systems.chain(
                                        HitsSystems.locate(),
                                        HitsSystems.strike(),
                                        BallsSystems.bump(),
                                        BallsSystems.roll(),
                                        PickupsSystems.collect(),
                                        PickupsSystems.drop().runIf(everyTicks(Pickups.DROP_TICKS)),
                                        RefereeSystems.sink())
                                .runIf(RefereeSystems.isPlaying()))
                .addSystems(Schedules.FIXED_LAST, RefereeSystems.whistle());
    }

    /** Returns the part of the game that a client runs too, for its own fighter and shots. */
    public static App predictable() {
        return new App()
                .tickRate(TICK_RATE)
                .insertResource(new Pitch(Pitch.MIN_SLOTS))
                .insertResource(Scoreboard.WAITING)
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        MovementSystems.obey(),
                        MovementSystems.aim(),
                        Systems.group(
                                        MovementSystems.steer(),
                                        MovementSystems.move(),
                                        ShootingSystems.shoot(),
                                        ShootingSystems.fly())
                                .runIf(RefereeSystems.isPlaying()));
        // snippet: end
    }
}
