package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wherever a cooldown is kept, it falls into step with the server's by itself, while the key stays held. */
class CooldownTest {
    private final Rig rig = new Rig();
    private Player player;
    private Supplier<List<Bang>> fired;
    private Supplier<List<Bang>> predicted;

    @Message
    record Bang(long tick) {}

    // snippet: cooldown
    @Component
    @Replicated(ownerOnly = true)
    record Reload(long until) {}

    @GameSystem
    static void fire(
            CooldownTest_ReloadMut reload, Owner owner, Inputs<Keys> keys, FixedTime time, MessageWriter<Bang> bangs) {
        if (keys.of(owner.client()).fire() && time.tick() >= reload.until()) {
            reload.until(time.tick() + 12);
            bangs.send(new Bang(time.tick()));
        }
    }
    // snippet: end

    @Resource
    record Heat(int ticksLeft) {}

    @GameSystem
    static void fireByLocal(
            Runner_GunMut gun,
            Owner owner,
            Inputs<Keys> keys,
            FixedTime time,
            Local<Long> until,
            MessageWriter<Bang> bangs) {
        if (keys.of(owner.client()).fire() && time.tick() >= until.get()) {
            until.set(time.tick() + 12);
            gun.shots(gun.shots() + 1);
            bangs.send(new Bang(time.tick()));
        }
    }

    @GameSystem
    static void cool(CooldownTest_HeatMut heat) {
        heat.ticksLeft(Math.max(0, heat.ticksLeft() - 1));
    }

    @GameSystem
    static void fireByResource(
            Runner_GunMut gun,
            Owner owner,
            Inputs<Keys> keys,
            FixedTime time,
            CooldownTest_HeatMut heat,
            MessageWriter<Bang> bangs) {
        if (keys.of(owner.client()).fire() && heat.ticksLeft() == 0) {
            heat.ticksLeft(12);
            gun.shots(gun.shots() + 1);
            bangs.send(new Bang(time.tick()));
        }
    }

    @GameSystem
    static boolean isDue(Local<Integer> ticks) {
        ticks.set((ticks.get() + 1) % 12);
        return ticks.get() == 0;
    }

    @GameSystem
    static void fireAtOnce(
            Runner_GunMut gun, Owner owner, Inputs<Keys> keys, FixedTime time, MessageWriter<Bang> bangs) {
        if (keys.of(owner.client()).fire()) {
            gun.shots(gun.shots() + 1);
            bangs.send(new Bang(time.tick()));
        }
    }

    enum Keeper {
        COMPONENT,
        LOCAL,
        RESOURCE,
        CONDITION;

        SystemConfig systems() {
            return switch (this) {
                case COMPONENT -> CooldownTestSystems.fire();
                case LOCAL -> CooldownTestSystems.fireByLocal();
                case RESOURCE -> Systems.chain(CooldownTestSystems.cool(), CooldownTestSystems.fireByResource());
                case CONDITION -> CooldownTestSystems.fireAtOnce().runIf(CooldownTestSystems.isDue());
            };
        }
    }

    private void joinWithTheKeyHeld(Keeper keeper) {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        player = rig.add(plugin -> {});
        for (App app : List.of(rig.server, player.app())) {
            app.insertResource(new Heat(0)).addSystems(Schedules.FIXED_UPDATE, keeper.systems());
        }
        fired = Rig.heard(rig.server, Bang.class);
        predicted = Rig.heard(player.app(), Bang.class);
        rig.world.spawn(new Reload(0), new Runner.Gun(0, 0), new Owner(0), new Predicted());
        hold(100);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @EnumSource
    void afterJoining(Keeper keeper) {
        joinWithTheKeyHeld(keeper);
        checkEachShotIsPredicted();
    }

    @ParameterizedTest
    @EnumSource
    void afterTheServerGoesFarBack(Keeper keeper) {
        joinWithTheKeyHeld(keeper);
        Snapshot past = rig.server.snapshot();
        hold(600);
        rig.server.restore(past);
        hold(100);
        checkEachShotIsPredicted();
    }

    @ParameterizedTest
    @EnumSource
    void afterInputIsLost(Keeper keeper) {
        joinWithTheKeyHeld(keeper);
        rig.network.quality(LinkQuality.perfect().partitioned(true));
        hold(55);
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        hold(200);
        checkEachShotIsPredicted();
    }

    private void checkEachShotIsPredicted() {
        long corrections = player.plugin().stats().corrections();
        predicted.get().clear();
        hold(40);
        fired.get().clear();
        hold(120);
        assertThat(fired.get()).hasSize(10).isSubsetOf(predicted.get());
        assertThat(player.plugin().stats().corrections()).isEqualTo(corrections);
    }

    private void hold(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            player.app().input(new Keys(0, 0, true));
            rig.tick();
            fired.get();
            predicted.get();
        }
    }
}
