package dev.covey.bench.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Gear;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Seating;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.SimulatedNetwork;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class ArenaRunsTest {
    @Test
    void aDroneMovesAndShootsWithNoInputMissed() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        App arena = Arena.create(1, 2, new Settings(2, 60, 180, true));
        try (Host host = new Host(arena, network.listen(), Pass.OPEN, line -> {});
                Drone one = new Drone(network.connect(), 1);
                Drone other = new Drone(network.connect(), 2)) {
            Entity fighter =
                    arena.startup().world().query(Seating.Slot.class).entities().get(0);
            Position home = arena.world().get(fighter, Position.class);
            for (int tick = 0; tick < 200; tick++) {
                one.tick();
                other.tick();
                network.tick();
                host.tick();
            }

            assertThat(arena.world().get(fighter, Position.class)).isNotEqualTo(home);
            assertThat(arena.world().get(fighter, Gear.class).shootsFrom()).isGreaterThanOrEqualTo(200);
            assertThat(host.server().clients()).hasSize(2).allSatisfy(client -> {
                assertThat(client.inputTicks()).isGreaterThan(150);
                assertThat(client.missedInputs() + client.dropped()).isZero();
            });
        }
    }

    @Test
    void shortSoaksLeaveNoThread() throws InterruptedException {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);

        assertThat(Soak.run(ServerSoak::new, 1200, nowhere)).isTrue();
        assertThat(Soak.run(PeerSoak::new, 300, nowhere)).isTrue();
    }
}
