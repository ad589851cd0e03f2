package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PauseTest {
    // Well beyond the 4 s for which a player may give no input.
    private static final int LONG_PAUSE_FRAMES = 500;

    private final Party party = new Party(1, RollbackTest.BAD);

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void aPauseStopsEveryPlayerUntilAllHaveResumed() {
        party.found(Party.options(3)).runInAgreement(20);
        party.peer(1).app.paused(true);
        frames(LONG_PAUSE_FRAMES);
        long tick = party.peer(0).app.tickCount();
        party.peer(2).app.paused(true);
        frames(30);
        assertThat(party.peers).allMatch(peer -> peer.plugin.pausedBy().equals(List.of(1, 2)));

        party.peer(1).app.paused(false);
        frames(LONG_PAUSE_FRAMES);
        assertThat(party.peers).allMatch(peer -> peer.is(Status.PAUSED));
        assertThat(party.peer(0).app.tickCount()).isEqualTo(tick);

        party.peer(2).app.paused(false);
        party.runInAgreement(40);
        assertThat(party.peers).allMatch(peer -> peer.is(Status.PLAYING));
        assertThat(party.peer(0).comings()).containsExactly("+0", "+1", "+2");
    }

    @Test
    void aPlayerWhoPausesForTooLongIsDroppedAndKnowsIt() {
        party.found(Party.options(3).maxPause(Duration.ofSeconds(6))).runInAgreement(20);
        party.peer(1).app.paused(true);
        frames(LONG_PAUSE_FRAMES);

        assertThat(party.peer(0).comings()).containsExactly("+0", "+1", "+2", "-1");
        assertThat(party.peers.stream().map(peer -> peer.plugin.status()))
                .containsExactly(Status.PLAYING, Status.ALONE, Status.PLAYING);
        assertThat(party.peers.stream().flatMap(peer -> peer.plugin.departureReason(1).stream()))
                .contains("Player 1 paused for too long: limit=6000 ms.");
    }

    @Test
    void thePauseEndsWithThePlayerWhoMadeIt() {
        party.found(Party.options(3)).runInAgreement(20);
        party.peer(1).app.paused(true);
        frames(30);
        party.crash(party.peer(1));

        party.runInAgreement(40);
        assertThat(party.peer(0).comings()).containsExactly("+0", "+1", "+2", "-1");
    }

    @Test
    void aNewcomerEntersAfterThePause() {
        PeerOptions options = Party.options(3).founders(2);
        party.found(options).runInAgreement(20);
        party.peer(1).app.paused(true);
        Peer joiner = party.join(options, 2, Race.create(Party.SEED));
        frames(LONG_PAUSE_FRAMES);
        party.peer(1).app.paused(false);

        party.runUntil(() -> joiner.is(Status.PLAYING));
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            party.peers.forEach(peer -> peer.app.update(16_666_667));
            party.network.tick();
        }
    }
}
