package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.peer.turn.TurnLedger;
import dev.covey.net.patch.PatchLimits;
import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class JoinTest {
    private static final PeerOptions OPTIONS = Party.options(3).checkpoints(50, 8);

    private final Party party = new Party(1, RollbackTest.BAD);

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void aLatecomerWhoHasTheStartGetsAPatchAndPlays() {
        party.found(OPTIONS.founders(2)).runInAgreement(100);
        Transfer transfer = admit(party.join(OPTIONS.founders(2), 2, Race.create(Party.SEED)));

        assertThat(transfer.patched()).isTrue();
        assertThat(transfer.sentBytes()).isLessThan(transfer.stateBytes() / 10);
        assertThat(party.peer(0).comings()).containsExactly("+0", "+1", "+2");
        assertThat(party.peer(0).inputs.stream().flatMap(input -> input.inputs().stream()))
                .anyMatch(input -> input.player() == 2);
    }

    @Test
    void anotherStartGetsTheWholeState() {
        party.found(OPTIONS.founders(1)).runInAgreement(30);
        Transfer transfer = admit(party.join(OPTIONS.founders(1), 2, Race.create(99)));

        assertThat(transfer.patched()).isFalse();
        assertThat(transfer.sentBytes()).isGreaterThan(Race.MILESTONES * Long.BYTES);
    }

    @Test
    void aSpentBudgetFallsBackOnTheWholeState() {
        PeerOptions stingy =
                OPTIONS.founders(2).patchLimits(PatchLimits.forMaking().withSortWork(1));
        party.found(stingy).runInAgreement(30);

        assertThat(admit(party.join(stingy, 2, Race.create(Party.SEED))).patched())
                .isFalse();
    }

    @Test
    void aRestartedGameRejoinsByPatchFromItsSavedCheckpoint(@TempDir Path folder) {
        party.found(OPTIONS).runInAgreement(120);
        Saves.write(party.peer(0).plugin.checkpoint().orElseThrow(), folder.resolve("match"));
        party.crash(party.peer(0));
        party.heal();

        App restarted = Race.create(99);
        Saves.load(restarted, folder.resolve("match"));
        assertThat(admit(party.join(OPTIONS, 0, restarted)).patched()).isTrue();
        assertThat(party.peer(1).comings()).containsExactly("+0", "+1", "+2", "-0", "+0");
    }

    @Test
    void aPeerThatWentOnAloneComesBack() {
        party.found(OPTIONS).runInAgreement(60);
        Peer loner = party.peer(2);
        party.sever(route -> route.touches(2));
        party.runUntil(() -> loner.comings().size() == 5);
        party.run(60);
        party.heal();
        loner.plugin.rejoin();

        assertThat(admit(loner).patched()).isTrue();
        assertThat(loner.comings()).containsExactly("+0", "+1", "+2", "-2", "+2");
    }

    @Test
    void aSpectatorFollowsWithoutASayAndOutlivesItsHost() {
        party.found(OPTIONS).runInAgreement(30);
        Peer spectator = party.watch(OPTIONS, Race.create(99));
        party.runInAgreement(200);
        assertThat(spectator.plugin.transfer().orElseThrow().patched()).isFalse();

        party.quit(party.peer(0));
        party.runInAgreement(400);
        assertThat(spectator.is(Status.WATCHING)).isTrue();
        assertThat(spectator.plugin.transfer().orElseThrow().patched()).isTrue();
        assertThat(spectator.plugin.stats().rollbacks()).isZero();
        assertThat(spectator.comings()).containsExactly("+0", "+1", "+2", "-0");
    }

    @Test
    void theMatchGoesOnWhileThePatchIsMade() {
        Queue<Runnable> work = new ArrayDeque<>();
        PeerOptions options = OPTIONS.founders(2).executor(work::add);
        party.found(options).runInAgreement(30);
        Peer late = party.join(options, 2, Race.create(Party.SEED));
        party.runUntil(() -> !work.isEmpty());
        long before = party.peer(0).app.tickCount();
        party.run(300);
        assertThat(party.peer(0).app.tickCount()).isGreaterThan(before + 200);
        assertThat(late.is(Status.JOINING)).isTrue();

        work.remove().run();
        party.runUntil(() -> !work.isEmpty());
        work.remove().run();
        assertThat(admit(late).tick()).isLessThanOrEqualTo(before);
    }

    @Test
    @Timeout(60)
    void byDefaultAThreadOfItsOwnPatches() {
        PeerOptions options = PeerOptions.of(2, Race.Pad.class).founders(1).setupTimeout(Duration.ofDays(1));
        party.found(options);
        Peer late = party.join(options, 1, Race.create(Party.SEED));
        while (late.plugin.transfer().isEmpty()) {
            party.run(1);
            LockSupport.parkNanos(1_000_000);
        }

        assertThat(admit(late).patched()).isTrue();
        assertThat(Thread.getAllStackTraces().keySet())
                .anyMatch(thread -> thread.getName().equals("covey-peer-patcher"));
    }

    @Test
    void refusalsSayWhy() {
        PeerOptions options = OPTIONS.founders(2).setupTimeout(Duration.ofSeconds(3));
        party.found(options.maxSpectators(0).maxStateBytes(1000)).runInAgreement(10);

        assertThat(failureOf(party.watch(options, Race.create(1)))).contains("no room for another spectator: limit=0");
        assertThat(failureOf(party.join(options, 2, Race.create(1))))
                .contains("within 3000 ms", "too large to send", "limit=1000");
        party.runInAgreement(10);
    }

    private String failureOf(Peer peer) {
        party.runUntil(() -> peer.is(Status.FAILED));
        String failure = peer.plugin.failure().orElseThrow();
        party.quit(peer);
        return failure;
    }

    private Transfer admit(Peer peer) {
        party.runUntil(() -> peer.is(Status.PLAYING));
        party.runInAgreement(2 * TurnLedger.ADMISSION_TICKS);
        return peer.plugin.transfer().orElseThrow();
    }
}
