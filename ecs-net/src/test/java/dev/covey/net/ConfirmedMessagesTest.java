package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.With;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A predicting client confirms only messages that the server made too, and retracts the others that it has heard. */
class ConfirmedMessagesTest {
    private static final LinkQuality SLOW = LinkQuality.perfect().latencyTicks(4);

    private final Rig rig = new Rig(plugin -> plugin.timeout(Duration.ofSeconds(8)));
    private final List<Honk> standing = new ArrayList<>();
    private final List<Honk> confirmed = new ArrayList<>();
    private Supplier<List<Honk>> made;
    private Player player;
    private Entity car;

    @Component
    @Replicated
    record Horn(int pitch) {}

    @Message
    record Honk(long tick, int pitch) {}

    @Message
    record Blast(long tick, int pitch) {}

    // It changes no state, so a lost input leaves no other trace.
    @GameSystem
    @With(Predicted.class)
    static void honk(Horn horn, Owner owner, Inputs<Keys> keys, FixedTime time, MessageWriter<Honk> honks) {
        if (keys.of(owner.client()).fire()) {
            honks.send(new Honk(time.tick(), horn.pitch()));
        }
    }

    @GameSystem
    static void shoot(Runner_GunMut gun, Horn horn, FixedTime time, MessageWriter<Blast> blasts) {
        gun.shots(gun.shots() + 1);
        blasts.send(new Blast(time.tick(), horn.pitch()));
    }

    @GameSystem
    void listen(MessageReader<Honk> atOnce, MessageReader<Honk> whenFinal) {
        atOnce.forEach(standing::add);
        atOnce.retracted().forEach(standing::remove);
        confirmed.addAll(whenFinal.confirmed());
    }

    @BeforeEach
    void start() {
        rig.network.quality(SLOW);
        player = rig.add(plugin -> plugin.timeout(Duration.ofSeconds(8)));
        for (App app : List.of(rig.server, player.app())) {
            app.addSystems(
                    Schedules.FIXED_UPDATE, ConfirmedMessagesTestSystems.honk(), ConfirmedMessagesTestSystems.shoot());
        }
        player.app().addSystems(Schedules.UPDATE, ConfirmedMessagesTestSystems.listen(this));
        made = Rig.heard(rig.server, Honk.class);
        car = rig.world.spawn(new Horn(0), new Owner(0), new Predicted());
        run(100, false);
        run(50, true);
    }

    @AfterEach
    void check() {
        try (rig) {
            run(50, true);
            run(100, false);
            assertThat(confirmed).hasSizeGreaterThan(30).isSubsetOf(made.get());
            assertThat(standing).containsExactlyInAnyOrderElementsOf(confirmed);
        }
    }

    @Test
    void withNoMispredictionAllAreConfirmed() {
        run(50, false);
        assertThat(confirmed).isEqualTo(made.get());
    }

    @Test
    void whenTheCheckedTickItselfWasWrong() {
        rig.world.insert(car, new Horn(1));
    }

    @Test
    void aMessageWhoseSenderWroteTheRightStateStandsUnconfirmed() {
        rig.world.insert(car, new Runner.Gun(0, 0));
        run(50, true);
        MessageReader<Blast> atOnce = player.app().pluginAccess().messages(Blast.class);
        MessageReader<Blast> whenFinal = player.app().pluginAccess().messages(Blast.class);
        List<Blast> heard = new ArrayList<>();
        run(50, true);
        atOnce.forEach(heard::add);
        long wrongTick = rig.server.tickCount() + 1;
        rig.world.insert(car, new Horn(1));
        run(50, true);
        Blast guess = new Blast(wrongTick, 0);
        assertThat(heard).contains(guess);
        assertThat(atOnce.retracted()).doesNotContain(guess);
        assertThat(whenFinal.confirmed()).contains(new Blast(wrongTick + 1, 1)).doesNotContain(guess);
    }

    @Test
    void whenTheServerDespawnsTheLastPredictedEntity() {
        rig.world.despawn(car);
    }

    @Test
    void whenTheServerDespawnsOneOfTwo() {
        rig.world.spawn(new Runner.Gun(0, 0), new Owner(0), new Predicted());
        run(30, true);
        rig.world.despawn(car);
    }

    @Test
    void whenTheServerGoesBack() {
        rig.world.insert(car, new Horn(1));
        Snapshot past = rig.server.snapshot();
        rig.world.insert(car, new Horn(0));
        run(200, true);
        rig.server.restore(past);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 300, 700})
    void afterASilence(int ticks) {
        rig.network.quality(SLOW.partitioned(true));
        run(ticks, true);
        rig.network.quality(SLOW);
        run(300, true);
    }

    private void run(int ticks, boolean honks) {
        for (int tick = 0; tick < ticks; tick++) {
            player.app().input(new Keys(0, 0, honks));
            rig.tick();
            player.app().present(0);
            made.get();
        }
    }
}
