package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.net.LinkQuality;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a game does to its own peer: listeners that throw, loads in mid-match, and state that is this machine's alone. */
class DisturbedPeerTest {
    private static final PeerOptions OPTIONS = Party.options(3).founders(2).inputDelay(0);

    private final Party party = new Party(1, LinkQuality.perfect().latencyTicks(3));

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void listenersThatThrowCostNoTickAndNoConfirmation() {
        party.found(OPTIONS).runInAgreement(10);
        Peer clumsy = party.peer(0);
        AtomicBoolean throwing = new AtomicBoolean(true);
        Runnable slip = () -> {
            if (throwing.get()) {
                throw new IllegalStateException("slip");
            }
        };
        List<Long> confirmed = new ArrayList<>();
        clumsy.plugin
                .onConfirmed((tick, input, digest) -> slip.run())
                .onConfirmed((tick, input, digest) -> confirmed.add(tick));
        clumsy.app.follow(new TickListener() {
            @Override
            public void afterTick(TickInput input) {
                slip.run();
            }

            @Override
            public void afterRestore() {
                slip.run();
            }
        });
        long rollbacks = clumsy.plugin.stats().rollbacks();
        for (int i = 0; i < 30; i++) {
            assertThatThrownBy(clumsy::tick).hasMessage("slip");
            party.peer(1).tick();
            party.network.tick();
        }
        throwing.set(false);
        assertThat(clumsy.plugin.stats().rollbacks()).isGreaterThan(rollbacks);
        party.runInAgreement(30);
        assertThat(confirmed.get(confirmed.size() - 1) - confirmed.get(0)).isEqualTo(confirmed.size() - 1);
    }

    @Test
    void aRestoreInMidMatchEndsTheVisitByNameAndRejoiningMendsIt() {
        party.found(OPTIONS).runInAgreement(10);
        Peer meddler = party.peer(1);
        meddler.app.input(new Race.Chat("held"));
        party.runInAgreement(10);
        meddler.app.restore(meddler.plugin.checkpoint().orElseThrow());
        party.run(20);
        assertThat(meddler.plugin.failure().orElseThrow()).contains("restored a snapshot", "rejoin()");
        assertThat(party.peer(0).plugin.failure()).isEmpty();

        meddler.plugin.rejoin();
        party.runUntil(() -> meddler.is(Status.PLAYING));
        party.runInAgreement(TurnLedger.ADMISSION_TICKS + 30);
        assertThat(party.peer(0).app.pluginAccess().inputs(Race.Chat.class).of(1))
                .isEqualTo(new Race.Chat("held"));
    }

    @Test
    void aSystemThatThrowsEndsTheVisitByNameAndRejoiningMendsIt() {
        AtomicBoolean throwing = new AtomicBoolean();
        party.found(OPTIONS).runInAgreement(10);
        Peer unlucky = party.peer(1);

        unlucky.app.addSystems(Schedules.RESTORED, Systems.exclusive("rebuild", world -> {
            if (throwing.getAndSet(false)) {
                throw new IllegalStateException("slip");
            }
        }));
        throwing.set(true);
        assertThatThrownBy(() -> party.run(100)).isInstanceOf(SystemFailedException.class);
        assertThat(unlucky.plugin.failure().orElseThrow()).contains("rebuild threw", "rejoin()");
        party.run(20);

        unlucky.plugin.rejoin();
        party.runUntil(() -> unlucky.is(Status.PLAYING));
        party.runInAgreement(TurnLedger.ADMISSION_TICKS + 30);
    }

    @Test
    void aCheckpointLeavesOutTheLocalPlayersWaitingInput() {
        party.found(OPTIONS).run(1); // The first input waits in the inbox while the start state is taken.
        App other = Race.create(Party.SEED);
        other.restore(party.peer(0).plugin.checkpoint().orElseThrow());
        List<TickInput> inputs = new ArrayList<>();
        other.follow(inputs::add);
        other.tick();
        assertThat(inputs).containsExactly(TickInput.NONE);
    }

    @Test
    void whatAJoinerHoldsDownOutlastsTheLoadOfTheMatchsState() {
        party.found(OPTIONS).runInAgreement(10);
        Peer joiner = party.join(OPTIONS, 2, Race.create(Party.SEED));
        party.peers.remove(joiner);
        Race.Chat last = null;
        for (int i = 0; i < 600; i++) {
            if (joiner.is(Status.JOINING)) {
                last = new Race.Chat("call " + i);
                joiner.app.input(last);
            }
            joiner.app.tick();
            party.run(1);
        }
        party.peers.add(joiner);
        assertThat(party.peer(0).app.pluginAccess().inputs(Race.Chat.class).of(2))
                .isEqualTo(last);
    }

    @Test
    void aGameThatCannotBeSentToANewcomerIsRefusedAtTheStart() {
        App app = Race.create(Party.SEED)
                .insertResource(new Rules())
                .addSystems(Schedules.FIXED_UPDATE, DisturbedPeerTestSystems.obey());
        assertThatThrownBy(party.found(OPTIONS, 0, app)::tick)
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("Rules");
    }

    @GameSystem
    static void obey(Res<Rules> rules) {}

    static final class Rules {}
}
