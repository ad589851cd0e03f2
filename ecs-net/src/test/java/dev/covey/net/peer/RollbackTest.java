package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickRun;
import dev.covey.ecs.error.CoveyException;
import dev.covey.net.ClientConnected;
import dev.covey.net.LinkQuality;
import dev.covey.net.ViewDelay;
import dev.covey.net.peer.Party.Peer;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollbackTest {
    static final LinkQuality BAD =
            LinkQuality.perfect().loss(0.2).duplicates(0.05).latencyTicks(3).jitterTicks(3);

    @ParameterizedTest
    @CsvSource({"2, 0, 8", "3, 2, 8", "8, 1, 12", "2, 0, 0", "4, 3, 0", "2, 16, 32"})
    void everyConfirmedTickIsThatOfAnOfflineRun(int players, int delay, int window) {
        try (Party party = new Party(players, BAD)
                        .found(Party.options(players).inputDelay(delay).predictionWindow(window));
                App offline = Race.create(Party.SEED)) {
            party.runInAgreement(120);

            IntStream.range(0, players).forEach(player -> offline.send(new ClientConnected(player)));
            for (long tick = 1; tick <= 120; tick++) {
                for (int player = 0; player < players && tick > Math.max(1, delay); player++) {
                    give(offline, player, tick - 1 - delay, tick == Math.max(1, delay) + 1);
                }
                offline.tick();
                for (Peer peer : party.peers) {
                    assertThat(peer.digests.get(tick)).as("tick %d", tick).isEqualTo(offline.digest());
                }
            }
            long rollbacks = party.peer(0).plugin.stats().rollbacks();
            assertThat(rollbacks > 0).isEqualTo(window > 0 && delay < 16);
        }
    }

    @Test
    void aSilentPeerStopsTheOthersAtTheWindow() {
        try (Party party =
                new Party(1, LinkQuality.perfect()).found(Party.options(2).predictionWindow(5))) {
            party.run(30);
            party.sever(route -> true);
            party.run(30);

            PeerStats stats = party.peer(0).plugin.stats();
            assertThat(party.peer(0).app.tickCount()).isEqualTo(stats.confirmedTick() + 5);
            assertThat(stats.stalledTicks()).isGreaterThan(15);
            assertThat(party.peer(0).app.world().resource(TickRun.class).confirmedTick())
                    .isEqualTo(stats.confirmedTick());
            party.heal();
            party.runInAgreement(20);
        }
    }

    @Test
    void aPressDuringAStallCountsOnce() {
        try (Party party =
                new Party(1, LinkQuality.perfect()).found(Party.options(2).predictionWindow(0))) {
            Peer peer = party.peer(0);
            party.run(20);
            party.sever(route -> true);
            party.run(20);
            int before = peer.inputs.size();
            peer.app.input(new Race.Pad(99, true));
            peer.app.tick();
            peer.app.input(new Race.Pad(99, false));
            party.heal();
            for (int i = 0; i < 20; i++) {
                peer.app.tick();
                party.peer(1).tick();
                party.network.tick();
            }

            assertThat(peer.inputs.stream().skip(before).flatMap(input -> input.inputs().stream()))
                    .containsOnlyOnce(new TickInput.PlayerInput(0, new Race.Pad(99, true)));
        }
    }

    @Test
    void aFasterClockIsHeldBackBeforeItStalls() {
        try (Party party = new Party(1, LinkQuality.perfect().latencyTicks(3)).found(Party.options(2))) {
            for (int i = 0; i < 60; i++) {
                party.run(20);
                party.peer(0).tick();
            }

            PeerStats fast = party.peer(0).plugin.stats();
            assertThat(party.peer(0).app.tickCount())
                    .isCloseTo(party.peer(1).app.tickCount(), within(3L));
            assertThat(fast.pacedTicks()).isBetween(55L, 65L);
            assertThat(fast.stalledTicks()).isZero();
            assertThat(party.peer(1).plugin.stats().pacedTicks()).isLessThan(3);
        }
    }

    @Test
    void framesDriveItAndAPauseKeepsTheConnection() {
        try (Party party = new Party(1, LinkQuality.perfect()).found(Party.options(2))) {
            party.run(20);
            party.peer(1).app.paused(true);
            for (int i = 0; i < 180; i++) {
                party.peers.forEach(peer -> peer.app.update(16_666_667));
                party.network.tick();
            }
            assertThat(party.peer(0).app.tickCount()).isLessThan(40);

            party.runInAgreement(20);
            assertThat(party.peer(0).comings()).containsExactly("+0", "+1");
            assertThat(party.peer(0).app.diagnostics().externalControl()).isPresent();
            assertThat(party.peer(0)
                            .app
                            .diagnostics()
                            .published()
                            .get("Peers")
                            .get()
                            .rows())
                    .hasSize(1);
        }
    }

    @Test
    void whatCannotTravelIsRefusedByName() {
        assertRefused(app -> app.send(new Race.Cheer()), "Cheer, but only inputs travel");
        assertRefused(app -> app.input(new ViewDelay(1)), "ViewDelay is not among the match's inputs");
        assertRefused(app -> app.input(1, new Race.Pad(1, false)), "cannot give the input of player 1");
        assertRefused(app -> app.input(new Race.Pad(Float.NaN, false)), "holds NaN");
        assertRefused(app -> app.input(new Race.Chat("x".repeat(300))), "limit=256");
    }

    @Test
    void optionsOutOfRangeAreRefused() {
        assertThatThrownBy(() -> Party.options(9)).hasMessage("players=9 is outside 2..8");
        assertThatThrownBy(() -> Party.options(2).predictionWindow(33))
                .hasMessage("predictionWindow=33 is outside 0..32");
        assertThatThrownBy(() -> Party.options(2).timeout(Duration.ZERO)).hasMessageContaining("timeout=PT0S");
        try (Party party = new Party(1, LinkQuality.perfect());
                App app = Race.create(1)) {
            assertThatThrownBy(() -> party.found(PeerOptions.of(2, Race.Runner.class), 0, app))
                    .hasMessageContaining("Runner is no @Input record");
        }
    }

    private static void give(App offline, int player, long afterTick, boolean first) {
        Race.Pad pad = Race.pad(player, afterTick);
        // The digest tells a player who has never given input from one who gave the initial value.
        if (!pad.equals(new Race.Pad(0, false))
                || (!first
                        && player
                                < offline.pluginAccess().inputs(Race.Pad.class).playerCount())) {
            offline.input(player, pad);
        }
    }

    private static void assertRefused(Consumer<App> giving, String message) {
        try (Party party = new Party(1, LinkQuality.perfect()).found(Party.options(2))) {
            party.run(10);
            App app = party.peer(0).app;
            giving.accept(app);
            assertThatThrownBy(app::tick).isInstanceOf(CoveyException.class).hasMessageContaining(message);
        }
    }
}
