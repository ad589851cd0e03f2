package dev.covey.probe;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.NextState;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.math.PortableMath;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform2Mut;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.net.Quantize;
import dev.covey.net.Replicated;
import dev.covey.rng.GlobalChaChaRng;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Ships drift through changing weather, find cargo and tow buoys. The rules are there to use each kind of state. */
final class Salvage {
    private static final int SHIPS = 24;

    private Salvage() {}

    @Replicated
    enum Weather {
        CALM,
        STORM
    }

    sealed interface Cargo {}

    record Ore(int tons) implements Cargo {}

    record Relic(String name, double worth) implements Cargo {}

    enum Junk implements Cargo {
        ROPE,
        BARREL
    }

    @Input
    record Helm(float turn, @Latched boolean drop) {}

    @Component
    @Replicated
    @Quantize(min = -500, max = 500, step = 0.125)
    record Position(float x, float y) {}

    @Component
    @Replicated
    record Heading(@Quantize.Angle(bits = 10) float radians) {}

    @Component
    record Velocity(float x, float y) {}

    @Component
    @Replicated
    record Hold(List<Cargo> cargo, Map<String, Integer> foundAt, Set<Integer> weights) {}

    @Component(sparse = true)
    record Buoy(int ticksLeft) {}

    @Component
    @Relationship
    record TowedBy(Entity ship) {}

    @Resource
    @Replicated
    record Ledger(int drops, int stowed, long letters, double worth) {}

    @Message
    record Found(Cargo cargo) {}

    @Message
    record Signal(String text) {}

    /** Returns an app with the state that a server and its clients both have. */
    static App shared() {
        return new App().initState(Weather.CALM).insertResource(new Ledger(0, 0, 0, 0));
    }

    /** Returns the whole game. */
    static App game() {
        return shared().addPlugins(RngPlugin.seeded(18), TransformPlugin.headless())
                .addSystems(Schedules.STARTUP, SalvageSystems.launch())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        SalvageSystems.forecast(),
                        SalvageSystems.steer(),
                        SalvageSystems.toss().runIf(Conditions.inState(Weather.STORM)),
                        SalvageSystems.sail(),
                        SalvageSystems.place(),
                        SalvageSystems.search(),
                        SalvageSystems.countStowed(),
                        SalvageSystems.book(),
                        SalvageSystems.sink());
    }

    @GameSystem
    static void launch(GlobalRng rng, Commands commands) {
        for (int i = 0; i < SHIPS; i++) {
            commands.spawn(
                    new Position(rng.floatBetween(-100, 100), rng.floatBetween(-100, 100)),
                    new Heading(rng.floatBetween(0, 6)),
                    new Velocity(0, 0),
                    new Hold(List.of(), Map.of(), Set.of()),
                    Transform2.IDENTITY,
                    RngComponent.from(rng));
        }
    }

    @GameSystem
    static void forecast(GlobalChaChaRng rng, NextState<Weather> next, FixedTime time) {
        if (time.tick() % 10 == 0) {
            next.set(rng.chance(0.5) ? Weather.STORM : Weather.CALM);
        }
    }

    @GameSystem
    static void steer(Salvage_HeadingMut heading, Salvage_VelocityMut velocity, Helm helm, FixedTime time) {
        heading.radians(heading.radians() + helm.turn() * time.deltaSeconds());
        velocity.x(velocity.x() * 0.97f + 0.7f * PortableMath.cos(heading.radians()));
        velocity.y(velocity.y() * 0.97f + 0.7f * PortableMath.sin(heading.radians()));
    }

    @GameSystem
    static void toss(Salvage_VelocityMut velocity, RngComponent rng) {
        velocity.x(velocity.x() + (float) rng.nextGaussian());
        velocity.y(velocity.y() + rng.nextSignedFloat() / 3);
    }

    /** Each product is rounded to a float before it is added, which a platform with only doubles gets wrong. */
    @GameSystem
    static void sail(Salvage_PositionMut position, Velocity velocity, FixedTime time) {
        float dt = time.deltaSeconds();
        position.x(position.x() + velocity.x() * dt - position.y() * 0.01f * dt);
        position.y(position.y() + velocity.y() * dt + position.x() * 0.01f * dt);
    }

    @GameSystem
    static void place(Transform2Mut transform, Position position, Heading heading) {
        transform.x(position.x());
        transform.y(position.y());
        transform.rotation(heading.radians());
    }

    @GameSystem
    static void search(
            Entity self,
            Salvage_HoldMut hold,
            RngComponent rng,
            Helm helm,
            FixedTime time,
            MessageWriter<Found> finds,
            Commands commands) {
        if (helm.drop()) {
            commands.spawn(new Buoy(rng.intBetween(5, 60)), new TowedBy(self), new ChildOf(self), Transform2.at(-2, 1));
        }
        if (!rng.chance(0.05)) {
            return;
        }
        int roll = rng.intBetween(0, 11);
        Cargo cargo = roll < 5
                ? new Ore(roll)
                : roll < 9 ? new Relic("\u00c5nkh " + roll, rng.nextDouble()) : roll < 11 ? Junk.ROPE : Junk.BARREL;
        hold.addToCargo(cargo);
        if (hold.cargo().size() > 4) {
            hold.removeFromCargoAt(0);
        }
        hold.putInFoundAt("site " + roll, (int) time.tick());
        hold.addToWeights(roll * roll);
        finds.send(new Found(cargo));
    }

    @GameSystem
    @Changed(Hold.class)
    static void countStowed(Hold hold, Salvage_LedgerMut ledger) {
        ledger.stowed(ledger.stowed() + hold.cargo().size());
    }

    @GameSystem
    static void book(MessageReader<Found> finds, MessageReader<Signal> signals, Helm helm, Salvage_LedgerMut ledger) {
        for (Found found : finds) {
            if (found.cargo() instanceof Relic relic) {
                ledger.worth(ledger.worth() * 0.99 + relic.worth() / 3);
            }
        }
        for (Signal signal : signals) {
            ledger.letters(ledger.letters() * 31 + signal.text().hashCode());
        }
        if (helm.drop()) {
            ledger.drops(ledger.drops() + 1);
        }
    }

    @GameSystem
    static void sink(Entity self, Salvage_BuoyMut buoy, Commands commands) {
        buoy.ticksLeft(buoy.ticksLeft() - 1);
        if (buoy.ticksLeft() == 0) {
            commands.despawn(self);
        }
    }
}
