package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.LinkQuality;
import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeparturesTest {
    @Test
    void aPlayerWhoQuitsLeavesAtOnceAndInTheSameTickForAll() {
        try (Party party = new Party(1, LinkQuality.perfect().latencyTicks(2)).found(Party.options(3))) {
            party.run(40);
            party.quit(party.peer(0));
            party.run(20);

            assertThat(party.peer(1).comings()).endsWith("-0");
            assertThat(party.peer(1).log()).isEqualTo(party.peer(2).log());
            assertThat(party.peer(1).plugin.departureReason(0)).hasValue("The peer has left the match.");
            party.runInAgreement(20);
        }
    }

    @Test
    void turnsThatOnlyOnePeerGotReachTheOthers() {
        try (Party party = new Party(1, LinkQuality.perfect()).found(Party.options(3))) {
            party.run(30);
            party.sever(route -> route.from() == 2 && route.to() == 0);
            party.run(20);
            long confirmedByOne = party.peer(1).plugin.stats().confirmedTick();
            assertThat(confirmedByOne)
                    .isGreaterThan(party.peer(0).plugin.stats().confirmedTick() + 5);
            party.crash(party.peer(2));

            party.runInAgreement(20);
            assertThat(party.peer(0).log()).isEqualTo(party.peer(1).log()).hasSize(4);
            assertThat(Long.parseLong(party.peer(0).log().get(3).substring(3))).isGreaterThan(confirmedByOne);
            assertThat(party.peer(0).plugin.departureReason(2).orElseThrow()).contains("timed out");
        }
    }

    @Test
    void theLastPlayerIsAloneUntilAnotherJoins() {
        try (Party party = new Party(1, LinkQuality.perfect()).found(Party.options(2))) {
            party.run(20);
            party.quit(party.peer(1));
            party.runInAgreement(20);
            assertThat(party.peer(0).plugin.status()).isEqualTo(Status.ALONE);

            party.join(Party.options(2), 1, Race.create(Party.SEED));
            party.runUntil(() -> party.peers.stream().allMatch(peer -> peer.is(Status.PLAYING)));
        }
    }

    @Test
    void aPeerThatIsCutOffLosesEverybodyAndHarmsNobody() {
        try (Party party = new Party(1, RollbackTest.BAD).found(Party.options(4))) {
            party.run(60);
            party.sever(route -> route.touches(1));
            party.run(200);

            assertThat(party.peer(1).comings()).hasSize(7).contains("-0", "-2", "-3");
            assertThat(party.peer(1).plugin.status()).isEqualTo(Status.ALONE);
            party.quit(party.peer(1));
            party.runInAgreement(20);
            assertThat(party.peer(0).comings()).hasSize(5).endsWith("-1");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {119, 120})
    void aSecondCrashJustAsTheFirstTimesOutIsNotBlamedOnTheSurvivors(int ticksBetween) {
        try (Party party = new Party(1, LinkQuality.perfect().latencyTicks(3)).found(Party.options(4))) {
            party.run(40);
            party.crash(party.peer(3));
            party.run(ticksBetween);
            party.crash(party.peer(2));

            party.runInAgreement(40);

            assertThat(party.peer(0).comings()).hasSize(6).contains("-2", "-3");
        }
    }

    /** Run with -Dpeer.seeds=N for more. */
    @ParameterizedTest
    @MethodSource("seeds")
    void survivorsAgreeWhileSeveralCrashQuitAndReturn(long seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        PeerOptions options =
                Party.options(dice.nextInt(3, 7)).inputDelay(dice.nextInt(4)).predictionWindow(dice.nextInt(10));
        try (Party party = new Party(seed, RollbackTest.BAD.loss(dice.nextDouble(0.3))).found(options)) {
            party.runInAgreement(5);
            Queue<Integer> away = new ArrayDeque<>();
            for (int event = 0; event < 6; event++) {
                party.run(dice.nextBoolean() ? dice.nextInt(8) : dice.nextInt(150));
                // Player 0 stays, so that there is always a match to return to.
                Peer victim = party.peers.get(dice.nextInt(party.peers.size()));
                if (victim.player != 0 && dice.nextBoolean()) {
                    away.add(victim.player);
                    (dice.nextBoolean() ? (Consumer<Peer>) party::crash : (Consumer<Peer>) party::quit).accept(victim);
                } else if (!away.isEmpty()) {
                    party.heal();
                    party.join(options, away.remove(), Race.create(Party.SEED));
                }
            }
            party.heal();
            party.runUntil(
                    () -> party.peers.stream().allMatch(peer -> peer.is(Status.PLAYING)) || party.peers.size() == 1);
            party.runInAgreement(100);

            assertThat(party.peer(0).app.world().query(Race.Entrant.class).stream()
                            .map(each -> each.runner().player()))
                    .containsExactlyInAnyOrderElementsOf(
                            party.peers.stream().map(peer -> peer.player).toList());
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("peer.seeds", 16));
    }
}
