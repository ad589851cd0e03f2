package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Component;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A cooldown in a replicated component falls into step with the server's by itself, while the key stays held. */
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

    @BeforeEach
    void joinWithTheKeyHeld() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        player = rig.add(plugin -> {});
        rig.server.addSystems(Schedules.FIXED_UPDATE, CooldownTestSystems.fire());
        player.app().addSystems(Schedules.FIXED_UPDATE, CooldownTestSystems.fire());
        fired = Rig.heard(rig.server, Bang.class);
        predicted = Rig.heard(player.app(), Bang.class);
        rig.world.spawn(new Reload(0), new Owner(0), new Predicted());
        hold(100);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void afterJoining() {
        checkEachShotIsPredicted();
    }

    @Test
    void afterTheServerGoesFarBack() {
        Snapshot past = rig.server.snapshot();
        hold(600);
        rig.server.restore(past);
        hold(100);
        checkEachShotIsPredicted();
    }

    @Test
    void afterInputIsLost() {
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
