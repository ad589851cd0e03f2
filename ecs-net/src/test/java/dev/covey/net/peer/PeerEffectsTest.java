package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Added;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.net.LinkQuality;
import dev.covey.net.peer.Party.Peer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What the screens of peers get while they guess each other's input wrong. */
class PeerEffectsTest {
    @Message
    record Move(int player, long tick, boolean jump) {}

    @GameSystem
    static void announce(Inputs<Race.Pad> pads, FixedTime time, MessageWriter<Move> moves) {
        for (int player = 0; player < 2 && time.tick() <= 200; player++) {
            if (pads.of(player).push() > 2 || pads.of(player).jump()) {
                moves.send(new Move(player, time.tick(), pads.of(player).jump()));
            }
        }
    }

    @Component
    record Puff(int player, long tick) {}

    // A late jump of the other player moves the ids of the puffs after it.
    @GameSystem
    static void puff(Inputs<Race.Pad> pads, FixedTime time, Commands commands) {
        for (int player = 0; player < 2 && time.tick() <= 200; player++) {
            if (pads.of(player).jump()) {
                commands.spawn(new Puff(player, time.tick()));
            }
        }
    }

    @GameSystem
    static void knockOut(Inputs<Race.Chat> chats, FixedTime time, MessageWriter<AppExit> exit) {
        if (time.tick() == 40 && chats.of(1).text().isEmpty()) {
            exit.send(new AppExit(1));
        } else if (time.tick() == 60) {
            exit.send(AppExit.SUCCESS);
        }
    }

    @Test
    void bothScreensEndUpWithEveryTrueMessageOnce() {
        try (Party party = new Party(1, RollbackTest.BAD)) {
            List<Speaker> speakers = List.of(new Speaker(), new Speaker());
            for (int player = 0; player < 2; player++) {
                App app = Race.create(1)
                        .addSystems(Schedules.FIXED_UPDATE, PeerEffectsTestSystems.announce())
                        .addSystems(Schedules.UPDATE, PeerEffectsTest_SpeakerSystems.listen(speakers.get(player)));
                party.found(Party.options(2), player, app);
            }
            party.runUntil(() -> {
                party.peers.forEach(peer -> peer.app.present(0));
                return party.peers.stream().allMatch(peer -> peer.digests.containsKey(220L));
            });

            List<Move> truth = speakers.get(0).confirmed;
            assertThat(truth).filteredOn(Move::jump).extracting(Move::player).contains(0, 1);
            assertThat(truth).doesNotHaveDuplicates().isEqualTo(speakers.get(1).confirmed);
            for (Speaker speaker : speakers) {
                assertThat(speaker.retracted).isNotEmpty().allMatch(speaker.heard::remove);
                assertThat(speaker.heard).containsExactlyInAnyOrderElementsOf(truth);
            }
        }
    }

    @Test
    void eachScreenSeesASpawnAddedOnceThoughRerunsRepeatIt() {
        try (Party party = new Party(1, RollbackTest.BAD)) {
            List<Speaker> speakers = List.of(new Speaker(), new Speaker());
            for (int player = 0; player < 2; player++) {
                App app = Race.create(1)
                        .addSystems(Schedules.FIXED_UPDATE, PeerEffectsTestSystems.puff())
                        .addSystems(Schedules.UPDATE, PeerEffectsTest_SpeakerSystems.watch(speakers.get(player)));
                party.found(Party.options(2), player, app);
            }
            party.runUntil(() -> {
                party.peers.forEach(peer -> peer.app.present(0));
                return party.peers.stream().allMatch(peer -> peer.digests.containsKey(220L));
            });

            assertThat(speakers.get(0).puffs)
                    .hasSizeGreaterThan(10)
                    .doesNotHaveDuplicates()
                    .containsExactlyInAnyOrderElementsOf(speakers.get(1).puffs);
        }
    }

    @Test
    void anExitFromAGuessedTickDoesNothing() {
        try (Party party = new Party(1, LinkQuality.perfect().latencyTicks(5))) {
            for (int player = 0; player < 2; player++) {
                App app = Race.create(1).addSystems(Schedules.FIXED_UPDATE, PeerEffectsTestSystems.knockOut());
                party.found(Party.options(2), player, app);
            }
            Peer blocker = party.peer(1);
            party.runUntil(() -> blocker.app.tickCount() == 37);
            blocker.app.input(new Race.Chat("block"));
            party.runInAgreement(40);

            assertThat(party.peers).allMatch(peer -> peer.app.exitRequest().equals(Optional.of(AppExit.SUCCESS)));
        }
    }

    static final class Speaker {
        final List<Move> heard = new ArrayList<>();
        final List<Move> retracted = new ArrayList<>();
        final List<Move> confirmed = new ArrayList<>();
        final List<Puff> puffs = new ArrayList<>();

        @GameSystem
        @Added(Puff.class)
        void watch(Puff puff) {
            puffs.add(puff);
        }

        @GameSystem
        void listen(MessageReader<Move> atOnce, MessageReader<Move> whenFinal) {
            atOnce.forEach(heard::add);
            retracted.addAll(atOnce.retracted());
            confirmed.addAll(whenFinal.confirmed());
        }
    }
}
