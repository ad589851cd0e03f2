package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HandshakeTest {
    private static final PeerOptions OPTIONS = Party.options(2).setupTimeout(Duration.ofSeconds(3));

    private final Party party = new Party(1, RollbackTest.BAD);

    @AfterEach
    void close() {
        party.close();
    }

    static Stream<Arguments> otherGames() {
        UnaryOperator<App> same = UnaryOperator.identity();
        return Stream.of(
                Arguments.of(
                        OPTIONS.gameVersion("2\n"),
                        same,
                        "player 1 has gameVersion=2\\u000a where player 0 has gameVersion="),
                Arguments.of(OPTIONS.inputDelay(3), same, "inputDelay=3 where player 0 has inputDelay=2"),
                Arguments.of(
                        PeerOptions.of(2, Race.Pad.class),
                        same,
                        "where player 0 has the input dev.covey.net.peer.Race.Chat"),
                Arguments.of(OPTIONS, (UnaryOperator<App>) app -> app.tickRate(50), "ticks of 20000000 ns"),
                Arguments.of(
                        OPTIONS,
                        (UnaryOperator<App>)
                                app -> app.addSystems(Schedules.FIXED_LAST, Systems.exclusive("cheat", world -> {})),
                        "player 1 has cheat in stage 0 of FIXED_LAST"),
                Arguments.of(
                        OPTIONS,
                        (UnaryOperator<App>) app -> app.insertResource(new Race.Log(List.of("x"))),
                        "start from different states"));
    }

    @ParameterizedTest
    @MethodSource("otherGames")
    void aDifferentGameIsRefusedAndBothSidesSayWhy(PeerOptions theirs, UnaryOperator<App> change, String reason) {
        party.found(OPTIONS, 0, Race.create(1));
        party.found(theirs, 1, change.apply(Race.create(1)));
        party.run(100);

        for (Peer peer : party.peers) {
            assertThat(peer.plugin.failure().orElseThrow()).contains("The games differ", reason);
            assertThat(peer.app.tickCount()).isZero();
        }
    }

    @Test
    void foundersMayStartInAnyOrderButMustAllCome() {
        PeerOptions three = Party.options(3).setupTimeout(Duration.ofSeconds(3));
        party.found(three, 2, Race.create(1));
        party.run(50);
        party.found(three, 0, Race.create(1));
        party.runUntil(() -> party.peer(2).is(Status.FAILED));

        assertThat(party.peer(2).plugin.failure().orElseThrow())
                .startsWith("The founders [1] did not arrive within 3000 ms.");
    }

    @Test
    void aTakenNumberAndAMixedUpAddressAreRefused() {
        PeerOptions three = Party.options(3).founders(2).setupTimeout(Duration.ofSeconds(3));
        party.found(three).runInAgreement(10);
        Peer twin = party.add(
                1,
                Race.create(1),
                PeerPlugin.joiner(three, 1, party.network.listen("twin"), other -> party.network.connect("peer0")));
        party.runUntil(() -> twin.is(Status.FAILED));

        assertThat(twin.plugin.failure().orElseThrow())
                .contains("Player 1 is in the match already", "The address of player 2 leads to player 0");
        party.quit(twin);
        party.runInAgreement(10);
        assertThat(party.peer(0).comings()).containsExactly("+0", "+1");
    }
}
