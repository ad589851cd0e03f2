package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.replay.Desync;
import dev.covey.net.LinkQuality;
import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesyncTest {
    @ParameterizedTest
    @CsvSource({"2, 2, 8", "4, 0, 12", "3, 3, 0"})
    void aBuildThatDiffersIsTracedToItsSystemAndField(int players, int delay, int window) {
        PeerOptions options = Party.options(players).inputDelay(delay).predictionWindow(window);
        try (Party party = new Party(players, RollbackTest.BAD.loss(0.3))) {
            IntStream.range(0, players).forEach(player -> party.found(options, player, stumbling(player == 1)));
            party.runUntil(() ->
                    party.peers.stream().allMatch(peer -> peer.plugin.desync().isPresent()));

            for (Peer peer : party.peers) {
                Desync desync = peer.plugin.desync().orElseThrow();
                assertThat(desync.tick()).isEqualTo(50);
                assertThat(desync.systems()).containsExactly("stumble");
                assertThat(desync.difference().type() + "."
                                + desync.difference().field())
                        .endsWith("Runner.jumps");
                assertThat(desync.setting()).contains("player 1");
                assertThat(peer.is(Status.DESYNCED)).isTrue();
                assertThat(peer.plugin.failure()).hasValue(desync.toString());
            }
        }
    }

    @Test
    void anEditBetweenTicksIsFound() {
        try (Party party =
                new Party(1, LinkQuality.perfect()).found(Party.options(2).predictionWindow(0))) {
            party.run(30);
            party.peer(1).app.world().insertResource(new Race.Log(List.of("edited")));
            party.runUntil(() -> party.peer(0).plugin.desync().isPresent());

            assertThat(party.peer(0).plugin.failure().orElseThrow()).contains("Race.Log.entries", "edited");
        }
    }

    @Test
    void aSpectatorThatDiffersStopsAlone() {
        PeerOptions options = Party.options(2);
        try (Party party = new Party(1, LinkQuality.perfect())) {
            party.found(options, 0, stumbling(false));
            party.found(options, 1, stumbling(false));
            Peer spectator = party.watch(options, stumbling(true));
            party.runUntil(() -> spectator.is(Status.DESYNCED));

            assertThat(spectator.plugin.failure().orElseThrow())
                    .matches("Desync by tick 5. between a spectator and player .");
            party.run(20);
            party.quit(spectator);
            party.runInAgreement(20);
        }
    }

    private static App stumbling(boolean faulty) {
        return Race.create(1).addSystems(Schedules.FIXED_POST_UPDATE, Systems.exclusive("stumble", world -> {
            if (faulty && world.resource(FixedTime.class).tick() == 50) {
                Entity first = world.query(Race.Entrant.class).entities().get(0);
                Race.Runner runner = world.get(first, Race.Runner.class);
                world.insert(first, new Race.Runner(runner.player(), runner.distance(), -1));
            }
        }));
    }
}
