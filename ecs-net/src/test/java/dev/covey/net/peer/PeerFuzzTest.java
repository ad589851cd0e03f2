package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.net.Corpus;
import dev.covey.net.LinkQuality;
import dev.covey.net.internal.connection.Tamperer;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.ServerTransport;
import dev.covey.rng.RngPlugin;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/**
 * Two peers start a match, a third and a spectator join it, and in some runs a founder's state then goes astray. An input's
 * first byte picks the run and who lies, and the rest is a {@link Tamperer}'s script for what that one sends. In some runs the match has a password.
 */
public class PeerFuzzTest {
    private static final int SPECTATOR = 3;
    private static final int JOIN_TICK = 12;
    private static final int ASTRAY_TICK = 36;
    private static final int TICKS = 56;
    private static final PeerOptions OPTIONS = Party.options(3)
            .founders(2)
            .checkpoints(8, 2)
            .timeout(Duration.ofMillis(250))
            .maxStateBytes(1 << 16);

    public static void fuzzerTestOneInput(byte[] input) {
        endsWell(input);
    }

    @Test
    void noLieThrowsInAnyPeersTick() throws IOException {
        assertThat(endsWell(new byte[0])).isTrue();
        assertThat(endsWell(new byte[] {16 | 8})).isTrue();
        Corpus.replay("Peer", PeerFuzzTest::endsWell);
    }

    private static boolean endsWell(byte[] input) {
        int run = input.length == 0 ? 0 : input[0];
        Tamperer liar = new Tamperer(Arrays.copyOfRange(input, Math.min(1, input.length), input.length));
        IntFunction<Tamperer> tamperers = peer -> peer == (run & 3) ? liar : new Tamperer(new byte[0]);
        PeerOptions options = (run & 16) == 0 ? OPTIONS : OPTIONS.password("secret");
        try (Party party = new Party(1, LinkQuality.perfect())) {
            enter(party, options, 0, tamperers.apply(0));
            enter(party, options, 1, tamperers.apply(1));
            party.run(JOIN_TICK);
            enter(party, options, 2, tamperers.apply(2));
            enter(party, options, SPECTATOR, tamperers.apply(SPECTATOR));
            party.run(ASTRAY_TICK - JOIN_TICK);
            if ((run & 4) != 0) {
                party.peer(1).app.world().insertResource(new Race.Log(List.of("edited")));
            }
            party.run(TICKS - ASTRAY_TICK + ((run & 8) == 0 ? 0 : TurnLedger.ADMISSION_TICKS));
            party.peers.forEach(
                    peer -> assertThat(peer.plugin.failure().orElse("")).doesNotContain("\u001b"));
            return party.peers.stream()
                    .allMatch(peer -> peer.app.tickCount() > ASTRAY_TICK
                            && peer.plugin.failure().isEmpty());
        }
    }

    private static void enter(Party party, PeerOptions options, int peer, Tamperer tamperer) {
        IntFunction<ClientTransport> others = to -> tamperer.around(party.network.connect("peer" + to));
        ServerTransport listener = tamperer.around(party.network.listen("peer" + peer));
        App app = new App()
                .threads(1)
                .addPlugins(RngPlugin.seeded(1))
                .insertResource(new Race.Log(List.of()))
                .addSystems(Schedules.FIXED_UPDATE, RaceSystems.register(), RaceSystems.run());
        switch (peer) {
            case 0, 1 -> party.add(peer, app, PeerPlugin.founder(options, peer, listener, others));
            case 2 -> party.add(peer, app, PeerPlugin.joiner(options, peer, listener, others));
            default -> party.add(-1, app, PeerPlugin.spectator(options, others));
        }
    }
}
