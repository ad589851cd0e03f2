package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.Changed;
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
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Gun;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import dev.covey.net.Runner.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A correction rewinds whatever a predicted system keeps, wherever it keeps it. */
class PredictedStateTest {
    private static final Keys FIRE = new Keys(0, 0, true);
    private static final Keys STILL = new Keys(0, 0, false);

    private final Rig rig = new Rig();
    private final List<Entity> flashes = new ArrayList<>();
    private Player player;
    private Entity runner;

    @Resource
    record Cooldown(long until) {}

    @Resource
    @Replicated
    record SharedCooldown(long until) {}

    @Resource
    record Count(int value) {}

    @Component
    record Reload(long until) {}

    @QueryData
    interface Reloading {
        Entity entity();

        Reload reload();
    }

    @Message
    record Hot(long until) {}

    @Message
    @ToClients
    record Gift(int amount) {}

    static final class Notebook {}

    enum Keeper {
        RESOURCE(PredictedStateTestSystems::inResource),
        REPLICATED_RESOURCE(PredictedStateTestSystems::inReplicatedResource),
        LOCAL(PredictedStateTestSystems::inLocal),
        ENTITY(PredictedStateTestSystems::inEntity),
        MESSAGE(PredictedStateTestSystems::inMessage);

        @SuppressWarnings("ImmutableEnumChecker") // It is a method reference.
        final Supplier<SystemConfig> system;

        Keeper(Supplier<SystemConfig> system) {
            this.system = system;
        }
    }

    /** Returns the tick until which the gun is hot. */
    private static long shoot(Runner_GunMut gun, Inputs<Keys> keys, FixedTime time, long until) {
        if (!keys.of(0).fire() || time.tick() < until) {
            return until;
        }
        gun.shots(gun.shots() + 1);
        return time.tick() + 10;
    }

    @GameSystem
    static void inResource(Runner_GunMut gun, Inputs<Keys> keys, FixedTime time, PredictedStateTest_CooldownMut cool) {
        cool.until(shoot(gun, keys, time, cool.until()));
    }

    @GameSystem
    static void inReplicatedResource(
            Runner_GunMut gun, Inputs<Keys> keys, FixedTime time, PredictedStateTest_SharedCooldownMut cool) {
        cool.until(shoot(gun, keys, time, cool.until()));
    }

    @GameSystem
    static void inLocal(Runner_GunMut gun, Inputs<Keys> keys, FixedTime time, Local<Long> until) {
        until.set(shoot(gun, keys, time, until.get()));
    }

    @GameSystem
    static void inEntity(
            Runner_GunMut gun, Inputs<Keys> keys, FixedTime time, Query<Reloading> all, Commands commands) {
        if (all.isEmpty() && shoot(gun, keys, time, 0) > 0) {
            commands.spawn(new Reload(time.tick() + 9));
        }
        all.forEach(each -> {
            if (time.tick() >= each.reload().until()) {
                commands.despawn(each.entity());
            }
        });
    }

    @GameSystem
    static void inMessage(
            Runner_GunMut gun, Inputs<Keys> keys, FixedTime time, MessageReader<Hot> before, Commands commands) {
        long until = 0;
        for (Hot hot : before) {
            until = hot.until();
        }
        Hot next = new Hot(shoot(gun, keys, time, until));
        commands.queue(world -> world.send(next));
    }

    @GameSystem
    static void unwrap(MessageReader<Gift> gifts, PredictedStateTest_CountMut count) {
        gifts.forEach(gift -> count.value(count.value() + gift.amount()));
    }

    @GameSystem
    static void countDown(PredictedStateTest_CountMut count, MessageWriter<Hot> alarms, MessageWriter<AppExit> exits) {
        count.value(count.value() - 1);
        if (count.value() == 0) {
            alarms.send(new Hot(0));
            exits.send(AppExit.SUCCESS);
        }
    }

    @GameSystem
    @Added(Shot.class)
    static void countShots(Shot shot, PredictedStateTest_CountMut count) {
        count.value(count.value() + 1);
    }

    @GameSystem
    @Changed(Gun.class)
    static void countChanges(Gun gun, PredictedStateTest_CountMut count) {
        count.value(count.value() + 1);
    }

    @GameSystem
    @Added(Shot.class)
    void flash(Entity self) {
        flashes.add(self);
    }

    @GameSystem
    static void scribble(ResMut<Notebook> notebook) {}

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @EnumSource
    void aPushCostsOneCorrectionWhereverTheCooldownIs(Keeper keeper) {
        start(keeper.system);
        int shown = 0;
        for (int tick = 0; tick < 300; tick++) {
            if (tick % 37 == 36) {
                push();
            }
            player.app().input(FIRE);
            rig.tick();
            assertThat(player.world().get(runner, Gun.class).shots()).isGreaterThanOrEqualTo(shown);
            shown = player.world().get(runner, Gun.class).shots();
        }
        run(40);
        assertThat(rig.world.get(runner, Gun.class).shots()).isEqualTo(30).isEqualTo(shown);
        assertThat(corrections()).isEqualTo(8);
    }

    @Test
    void aPredictedResourceIsCorrectedByTheServerAndThenFollowsItAgain() {
        start(Keeper.REPLICATED_RESOURCE.system);
        SharedCooldown jammed = new SharedCooldown(100_000);
        rig.world.insertResource(jammed);
        player.app().input(FIRE);
        run(3);
        assertThat(player.world().resource(SharedCooldown.class).until()).isBetween(1L, 1000L);
        run(30);
        assertThat(player.world().resource(SharedCooldown.class)).isEqualTo(jammed);
        assertThat(player.world().get(runner, Gun.class).shots()).isZero();

        rig.world.insertResource(new SharedCooldown(5));
        run(10);
        assertThat(player.world().resource(SharedCooldown.class).until()).isEqualTo(5);
        assertThat(corrections()).isOne();
    }

    @Test
    void aMessageFromTheServerCountsOnceThroughCorrections() {
        start(Keeper.LOCAL.system);
        player.app().addSystems(Schedules.FIXED_UPDATE, PredictedStateTestSystems.unwrap());
        Supplier<List<Gift>> heard = Rig.heard(player.app(), Gift.class);
        for (int tick = 0; tick < 20; tick++) {
            rig.server.send(new Gift(1));
            push();
            rig.tick();
            heard.get();
        }
        run(30);
        assertThat(player.world().resource(Count.class).value()).isEqualTo(20);
        assertThat(heard.get()).hasSize(20);
    }

    @Test
    void aMessageAndAnExitThatACountdownCausesSurviveCorrections() {
        start(Keeper.LOCAL.system);
        player.app()
                .insertResource(new Count(15))
                .addSystems(Schedules.FIXED_UPDATE, PredictedStateTestSystems.countDown());
        MessageReader<Hot> alarms = player.app().pluginAccess().messages(Hot.class);
        List<Hot> heard = new ArrayList<>();
        for (int tick = 0; tick < 60; tick++) {
            if (tick > 10) {
                push();
            }
            run(1);
            alarms.forEach(heard::add);
            assertThat(alarms.retracted()).isEmpty();
        }
        assertThat(heard).hasSize(1);
        assertThat(player.world().resource(Count.class).value()).isEqualTo(15 - 60);
        assertThat(player.app().exitRequest()).contains(AppExit.SUCCESS);
    }

    @Test
    void aPredictedShotIsAddedOnceThroughRerunsAndItsChangeOfId() {
        start(() -> Systems.chain(PredictedStateTestSystems.countShots(), RunnerSystems.shoot(), RunnerSystems.fly()));
        player.app().addSystems(Schedules.UPDATE, PredictedStateTestSystems.flash(this));
        for (int tick = 0; tick < 100; tick++) {
            player.app().input(tick % 10 == 0 ? FIRE : STILL);
            if (tick % 3 == 0) {
                push();
            }
            run(1);
        }
        run(40);
        assertThat(flashes).hasSize(10);
        assertThat(player.world().resource(Count.class).value()).isEqualTo(10);
    }

    @Test
    void theSimulationDoesNotTakeARewindForAChange() {
        start(() -> Systems.chain(PredictedStateTestSystems.countChanges(), PredictedStateTestSystems.inLocal()));
        int before = player.world().resource(Count.class).value();
        for (int tick = 0; tick < 100; tick++) {
            player.app().input(tick % 20 == 0 ? FIRE : STILL);
            push();
            run(1);
        }
        assertThat(player.world().resource(Count.class).value() - before).isEqualTo(5);
    }

    @Test
    void aPlainResourceThatATickCanChangeIsRefusedOnceTheClientPredicts() {
        player = rig.join();
        player.app()
                .insertResource(new Notebook())
                .addSystems(Schedules.FIXED_UPDATE, PredictedStateTestSystems.scribble());
        player.app().input(STILL);
        rig.run(30);
        Runner.spawn(rig.world, player.id());
        assertThatThrownBy(() -> rig.run(10))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContainingAll("scribble", "Notebook");
    }

    private void start(Supplier<SystemConfig> systems) {
        rig.network.quality(LinkQuality.perfect().latencyTicks(6));
        player = rig.join();
        for (App app : List.of(rig.server, player.app())) {
            app.insertResource(new Cooldown(0))
                    .insertResource(new SharedCooldown(0))
                    .insertResource(new Count(0))
                    .addSystems(Schedules.FIXED_UPDATE, systems.get());
        }
        runner = Runner.spawn(rig.world, player.id());
        player.app().input(STILL);
        run(300);
    }

    private void push() {
        rig.world.insert(runner, new Place(0, rig.world.get(runner, Place.class).y() + 5));
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            rig.tick();
            player.app().present(0);
        }
    }

    private long corrections() {
        return player.plugin().stats().corrections();
    }
}
