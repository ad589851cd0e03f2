package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PasswordTest {
    private static final PeerOptions OPEN = Party.options(4).founders(2);
    private static final PeerOptions LOCKED = OPEN.password("swordfish");

    private final Party party = new Party(1, RollbackTest.BAD);

    @AfterEach
    void close() {
        party.close();
    }

    static Stream<Arguments> mismatches() {
        return Stream.of(
                Arguments.of(LOCKED, OPEN.password("Swordfish"), "do not have the same one"),
                Arguments.of(LOCKED, OPEN, "its caller has none"),
                Arguments.of(OPEN, LOCKED, "its caller has one"));
    }

    @ParameterizedTest
    @MethodSource("mismatches")
    void aStrangerGetsNoStateAndHarmsNobody(PeerOptions match, PeerOptions theirs, String reason) {
        party.found(match).runInAgreement(10);
        List<Peer> strangers = List.of(party.join(theirs, 3, Race.create(9)), party.watch(theirs, Race.create(9)));
        party.run(100);

        for (Peer stranger : strangers) {
            assertThat(stranger.plugin.failure().orElseThrow()).contains("The passwords differ", reason);
            assertThat(stranger.plugin.transfer()).isEmpty();
            assertThat(stranger.app.tickCount()).isZero();
        }
        assertThat(party.peer(0).plugin.lastRefusal().orElseThrow()).contains(reason);

        Peer friend = party.join(match, 2, Race.create(9));
        Peer fan = party.watch(match, Race.create(9));
        party.runUntil(() -> friend.is(Status.PLAYING) && fan.is(Status.WATCHING));
    }

    @Test
    void aWrongPasswordDoesNotEndTheWaitForTheFounders() {
        Peer host = party.found(LOCKED, 0, Race.create(1));
        Peer stranger = party.found(OPEN.password("guess").gameVersion("other"), 1, Race.create(1));
        party.runUntil(() -> stranger.is(Status.FAILED));
        assertThat(host.is(Status.WAITING)).isTrue();
        assertThat(host.plugin.lastRefusal()).isEqualTo(stranger.plugin.failure());

        party.quit(stranger);
        party.found(LOCKED, 1, Race.create(1));
        party.runInAgreement(10);
    }
}
