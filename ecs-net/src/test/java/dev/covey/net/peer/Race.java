package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;
import dev.covey.rng.WyRand;
import java.util.List;
import java.util.stream.Stream;

/** A small game for peers. Every input, press, arrival and departure leaves a lasting mark on its state. */
final class Race {
    static final int MILESTONES = 2000;

    private Race() {}

    @Input
    record Pad(float push, @Latched boolean jump) {}

    @Input
    record Chat(String text, Tone tone) {
        Chat(String text) {
            this(text, Tone.CALM);
        }
    }

    enum Tone {
        CALM,
        LOUD
    }

    @Component
    record Runner(int player, float distance, int jumps) {}

    @Component
    record Milestone(long mark) {}

    /** Who came and went, and when. */
    @Resource
    record Log(List<String> entries) {}

    @QueryData
    interface Entrant {
        Entity entity();

        Runner runner();
    }

    @Message
    record Cheer() {}

    static App create(long seed) {
        return new App()
                .threads(1)
                .addPlugins(RngPlugin.seeded(seed))
                .insertResource(new Log(List.of()))
                .addSystems(Schedules.STARTUP, RaceSystems.survey())
                .addSystems(Schedules.FIXED_UPDATE, RaceSystems.register(), RaceSystems.run());
    }

    /** Returns the input that a player gives after a tick. It changes every few ticks. */
    static Pad pad(int player, long tick) {
        WyRand script = new WyRand(tick / (3 + player) * 8 + player);
        return new Pad(script.intBetween(-2, 5), tick > 0 && script.chance(0.3));
    }

    // Random marks do not compress, so only a patch can make a transfer small.
    @GameSystem
    static void survey(GlobalRng rng, Commands commands) {
        for (int i = 0; i < MILESTONES; i++) {
            commands.spawn(new Milestone(rng.nextLong()));
        }
    }

    @GameSystem
    static void register(
            MessageReader<ClientConnected> arrivals,
            MessageReader<ClientDisconnected> departures,
            MessageReader<Cheer> cheers,
            Query<Entrant> entrants,
            Race_LogMut log,
            FixedTime time,
            GlobalRng rng,
            Commands commands) {
        cheers.clear();
        for (ClientConnected arrival : arrivals) {
            note(log, "+" + arrival.client() + "@" + time.tick());
            commands.spawn(new Runner(arrival.client(), 0, 0), RngComponent.from(rng));
        }
        for (ClientDisconnected departure : departures) {
            note(log, "-" + departure.client() + "@" + time.tick());
            entrants.stream()
                    .filter(entrant -> entrant.runner().player() == departure.client())
                    .forEach(entrant -> commands.despawn(entrant.entity()));
        }
    }

    @GameSystem
    static void run(Race_RunnerMut runner, RngComponent luck, Inputs<Pad> pads) {
        Pad pad = pads.of(runner.player());
        runner.distance(runner.distance() + pad.push() * luck.nextFloat());
        runner.jumps(runner.jumps() + (pad.jump() ? 1 : 0));
    }

    private static void note(Race_LogMut log, String entry) {
        log.entries(Stream.concat(log.entries().stream(), Stream.of(entry)).toList());
    }
}
