package dev.covey.examples.arena.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.MessageReader;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Controls;
import dev.covey.examples.arena.Fired;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.Vitals;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The flashes on a client whose predictions the server keeps correcting. */
class MuzzleFlashesTest {
    private static final Controls FIRE = Controls.of(0, 0, 0, 1, true, false);
    private static final Controls HOLD = Controls.of(0, 0, 0, 1, false, false);

    private final SimulatedNetwork network =
            new SimulatedNetwork(1).quality(LinkQuality.perfect().latencyTicks(5));
    private final App arena =
            Arena.create(1, 2, new Settings(1, 170, 180, false)).threads(1);
    private final Host host = new Host(arena, network.listen(), Pass.OPEN, line -> {});
    private final Guest guest = new Guest(network.connect(), Pass.OPEN);
    private final MuzzleFlashes flashes = new MuzzleFlashes();
    private final MessageReader<Fired> onServer = arena.pluginAccess().messages(Fired.class);
    private final List<Fired> fired = new ArrayList<>();
    private final Set<MuzzleFlashes.Flash> drawn = new HashSet<>();
    private Entity fighter = Entity.NONE;

    @BeforeEach
    void start() {
        guest.app().addPlugins(flashes).input(HOLD);
        run(120);
        fighter = guest.fighter().orElseThrow();
        assertThat(host.board().phase(arena.tickCount())).isEqualTo(Scoreboard.Phase.PLAY);
    }

    @AfterEach
    void close() {
        guest.close();
        host.close();
    }

    @Test
    void eachShotFlashesAtOnceAndOnceThoughItsTickRunsManyTimes() {
        guest.app().input(FIRE);
        run(1);
        assertThat(drawn).hasSize(1);
        assertThat(fired).isEmpty();

        for (int tick = 0; tick < 100; tick++) {
            arena.world().insert(fighter, new Position(1, 1 + tick % 7));
            run(1);
        }
        guest.app().input(HOLD);
        run(30);
        assertThat(guest.client().stats().corrections()).isGreaterThan(80);
        assertThat(drawn).map(MuzzleFlashes.Flash::shot).hasSize(6).containsExactlyInAnyOrderElementsOf(fired);
        assertThat(flashes.shots()).isEqualTo(6);
    }

    @Test
    void theFlashOfAFighterWhoWasKnockedOutAlreadyGoesOut() {
        arena.world().insert(fighter, new Vitals(Vitals.MAX_HEALTH, arena.tickCount() + 100));
        guest.app().input(FIRE);
        run(2);
        assertThat(flashes.of(fighter)).hasSize(1);
        run(8);
        assertThat(flashes.of(fighter)).isEmpty();
        assertThat(flashes.shots()).isZero();
        run(30);
        assertThat(fired).isEmpty();
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            host.tick();
            network.tick();
            guest.app().update(guest.app().world().resource(FixedTime.class).deltaNanos());
            drawn.addAll(flashes.of(fighter));
            for (Fired shot : onServer) {
                if (shot.fighter().equals(fighter)) {
                    fired.add(shot);
                }
            }
        }
    }
}
