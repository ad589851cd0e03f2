package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.NextState;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.State;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Gun;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import dev.covey.net.Runner.Shot;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** State that decides a prediction is corrected or logged, and state that decides none is left alone. */
class UncorrectedStateTest {
    private final Warnings warnings = new Warnings();
    private final Rig rig = new Rig();
    private final Player player = rig.add(plugin -> {});

    @Component
    record Recoil(int ticks) {}

    @Message
    record Pull(Owner owner) {}

    enum Stance {
        READY,
        SPENT
    }

    @GameSystem
    static void fire(Runner_GunMut gun, UncorrectedStateTest_RecoilMut recoil, Owner owner, Inputs<Keys> keys) {
        if (keys.of(owner.client()).fire() && recoil.ticks() % 12 == 0) {
            gun.shots(gun.shots() + 1);
        }
        recoil.ticks(recoil.ticks() + 1);
    }

    @GameSystem
    static void launch(UncorrectedStateTest_RecoilMut recoil, Owner owner, Commands commands) {
        recoil.ticks(recoil.ticks() + 1);
        if (recoil.ticks() % 12 == 0) {
            commands.spawn(new Shot(0, false), owner, new Predicted());
        }
    }

    @GameSystem
    static void smoke(UncorrectedStateTest_RecoilMut recoil, Owner owner, Inputs<Keys> keys, Commands commands) {
        recoil.ticks(recoil.ticks() + 1);
        if (keys.of(owner.client()).fire()) {
            commands.spawn(new Runner.Stamina(recoil.ticks()));
        }
    }

    @GameSystem
    static void fireOnce(Runner_GunMut gun, State<Stance> stance, NextState<Stance> next) {
        if (stance.get() == Stance.READY) {
            gun.shots(gun.shots() + 1);
            next.set(Stance.SPENT);
        }
    }

    @GameSystem
    @With(Gun.class)
    static void pull(Owner owner, Inputs<Keys> keys, Local<Integer> held, MessageWriter<Pull> pulls) {
        held.set(held.get() + (keys.of(owner.client()).fire() ? 1 : 0));
        if (held.get() % 12 == 11) {
            pulls.send(new Pull(owner));
        }
    }

    @GameSystem
    static void discharge(MessageReader<Pull> pulls, FixedTime time, Commands commands) {
        pulls.forEach(pull ->
                commands.spawn(new Shot(time.tick() + 5, false), new Place(0, 0), pull.owner(), new Predicted()));
    }

    @AfterEach
    void close() {
        rig.close();
        warnings.close();
    }

    @Test
    void aCooldownInAnUnreplicatedComponentIsLoggedByName() {
        play(UncorrectedStateTestSystems::fire);
        checkPlaysOnAndLogs("Recoil", "fire", "@Replicated");
    }

    @Test
    void soIsOneThatDecidesAPredictedSpawn() {
        play(UncorrectedStateTestSystems::launch);
        checkPlaysOnAndLogs("Recoil", "launch");
    }

    @Test
    void anUnreplicatedStateMachineIsLoggedByName() {
        List.of(rig.server, player.app()).forEach(app -> app.initState(Stance.READY));
        play(UncorrectedStateTestSystems::fireOnce);
        checkPlaysOnAndLogs("Stance", "fireOnce");
    }

    @Test
    void aComponentThatFeedsNothingReplicatedIsLeftAlone() {
        play(() -> Systems.chain(UncorrectedStateTestSystems.smoke(), RunnerSystems.run()));
        assertThat(warnings.lines()).isEmpty();
    }

    @Test
    void aLocalThatDecidesASpawnThroughAMessageIsCorrected() {
        play(() -> Systems.chain(
                UncorrectedStateTestSystems.pull(), UncorrectedStateTestSystems.discharge(), RunnerSystems.fly()));
        long corrections = player.plugin().stats().corrections();
        rig.run(120);
        assertThat(player.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
        assertThat(player.plugin().stats().corrections()).isEqualTo(corrections);
    }

    @Test
    void aClientThatNeedsNoReportIsSentNone() {
        play(RunnerSystems::run);
        try (Rig other = new Rig()) {
            Player listener = other.add(plugin -> {});
            Rig.heard(listener.app(), Pull.class);
            play(other, listener, RunnerSystems::run);
            assertThat(rig.network.bytesSentToClients()).isLessThan(other.network.bytesSentToClients());
        }
    }

    private void checkPlaysOnAndLogs(String... words) {
        assertThat(player.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
        assertThat(warnings.lines()).singleElement().asString().contains(words);
    }

    private void play(Supplier<SystemConfig> systems) {
        play(rig, player, systems);
    }

    private static void play(Rig rig, Player player, Supplier<SystemConfig> systems) {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        for (App app : List.of(rig.server, player.app())) {
            app.addSystems(Schedules.FIXED_UPDATE, systems.get());
        }
        Entity runner = Runner.spawn(rig.world, 0);
        rig.world.insert(runner, new Recoil(0));
        player.app().input(new Keys(0, 0, true));
        rig.run(150);
    }
}
