package dev.covey.examples.arena.online;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Controls;
import dev.covey.examples.arena.Facing;
import dev.covey.examples.arena.Gear;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Seating;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.Vitals;
import dev.covey.net.ImpairedTransport;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnlineArenaTest {
    private static final LinkQuality BAD =
            LinkQuality.perfect().loss(0.1).duplicates(0.05).latencyTicks(3).jitterTicks(2);

    private final SimulatedNetwork network = new SimulatedNetwork(1).quality(BAD);
    private final Crowd crowd = new Crowd(this::guest, 1);
    private final List<Guest> people = new ArrayList<>();
    private Host host;

    @AfterEach
    void close() {
        people.forEach(Guest::close);
        crowd.close();
        Optional.ofNullable(host).ifPresent(Host::close);
    }

    @Test
    void leaversAreReplacedMirrorsAreExactAndTheReplayVerifies(@TempDir Path folder) {
        host(Demo.arena(3, 6, 25));
        Demo demo = new Demo(host, crowd, 3);
        List<Entity> fighters =
                host.app().startup().world().query(Seating.Slot.class).entities();

        Recorder recorder = Recorder.start(host.app(), folder.resolve("match"));
        try (recorder) {
            play(demo);
        }

        assertThat(demo.audit().orElseThrow().mismatches()).isEmpty();
        assertThat(host.backfilled()).isEqualTo(3);
        assertThat(host.board().red() + host.board().blue()).isGreaterThanOrEqualTo(4);
        assertThat(crowd.guests().stream().map(guest -> guest.fighter().orElseThrow()))
                .containsExactlyInAnyOrderElementsOf(fighters);
        try (App offline = Arena.create(0, 2, Settings.CASUAL);
                Playback playback = Replay.read(folder.resolve("match")).play(offline)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(offline.digest()).isEqualTo(host.app().digest());
        }
    }

    @Test
    void theAuditFindsAWrongAMissingAndAnExtraValue() {
        host(Demo.arena(3, 2, 1));
        play(new Demo(host, crowd, 0));
        World mirror = crowd.guests().get(0).app().world();
        Entity other = crowd.guests().get(1).fighter().orElseThrow();

        mirror.insert(other, new Vitals(1, 0), new Gear(0, 0, 0));
        mirror.remove(other, Facing.class);

        assertThat(Audit.of(host, crowd.guests()).mismatches()).hasSize(3);
    }

    @Test
    void onALargePitchEachSeesOnlyItsPart() {
        host(Arena.create(1, 100, new Settings(2, 5, 2, false)));
        Demo demo = new Demo(host, crowd, 0);

        play(demo);

        assertThat(demo.audit().orElseThrow().mismatches()).isEmpty();
        assertThat(crowd.guests().get(0).app().world().query(Seating.Slot.class).count())
                .isBetween(2, 25);
    }

    @Test
    void aSlotIsOfferedToEachInTurnUntilOneAccepts() {
        host(Arena.create(1, 2, new Settings(1, 2, 180, false)));
        crowd.add(1);
        runUntil(() -> host.players() == 1);
        Guest decliner = arrive();
        Guest sleeper = arrive();
        Guest taker = arrive();

        Invitation first = awaitInvitation(decliner);
        assertThat(first.slot()).isEqualTo(1);
        assertThat(first.secondsLeft()).isBetween(170, 182);
        decliner.answer(false);
        Invitation second = awaitInvitation(sleeper);
        awaitInvitation(taker);
        assertThat(host.app().tickCount()).isGreaterThanOrEqualTo(second.expiresAt());

        runUntil(() -> phase() == Scoreboard.Phase.PLAY);
        taker.answer(true);
        runUntil(() -> phase() == Scoreboard.Phase.KICKOFF);
        assertThat(host.players()).isEqualTo(1);
        assertThat(taker.awaitsKickoff()).isTrue();
        runUntil(() -> taker.fighter().isPresent());
        assertThat(phase()).isEqualTo(Scoreboard.Phase.KICKOFF);
        assertThat(people).allMatch(Guest::isConnected);
    }

    @Test
    void anAnswerWithNoInvitationGainsNothingAndOneWhoLeavesFreesTheOffer() {
        host(Arena.create(1, 2, new Settings(1, 2, 180, false)));
        crowd.add(1);
        runUntil(() -> host.players() == 1);
        Guest invited = arrive();
        Guest pushy = arrive();
        awaitInvitation(invited);

        pushy.app().send(new Invitation.Answer(invited.client().id().orElseThrow(), true));
        long tick = host.app().tickCount();
        runUntil(() -> host.app().tickCount() > tick + 300);
        assertThat(host.players()).isEqualTo(1);

        invited.client().disconnect();
        awaitInvitation(pushy);
    }

    @Test
    void playersKeepTheirFightersThroughARestartFromASave(@TempDir Path folder) {
        host(Arena.create(1, 4, new Settings(2, 2, 180, false)));
        List<Guest> guests = List.of(arrive(), arrive());
        runUntil(() -> guests.stream().allMatch(guest -> guest.fighter().isPresent()));
        List<Optional<Entity>> fighters = guests.stream().map(Guest::fighter).toList();

        Saves.write(host.app(), folder.resolve("save"));
        host.close();
        host(Arena.create(1, 4, new Settings(2, 2, 180, false)));
        Saves.load(host.app(), folder.resolve("save"));

        runUntil(() -> host.server().clients().size() == 2
                && guests.stream().map(Guest::fighter).toList().equals(fighters));
        assertThat(host.players()).isEqualTo(2);
        assertThat(host.backfilled()).isZero();
    }

    @Test
    void aPlayerWhoseCableIsPulledIsAwayAndThenPlaysOn() {
        List<String> log = new ArrayList<>();
        host = new Host(Arena.create(1, 4, new Settings(1, 2, 180, false)), network.listen(), Pass.OPEN, log::add);
        Cable cable = new Cable(new ImpairedTransport(network.connect(), 1));
        Guest guest = new Guest(cable, Pass.OPEN);
        people.add(guest);
        runUntil(() -> guest.fighter().isPresent());
        Optional<Entity> fighter = guest.fighter();
        long pulledAt = network.ticks();

        cable.pull();
        runUntil(() -> !guest.isConnected());
        runUntil(() -> guest.fighter().isPresent());
        assertThat(network.ticks() - pulledAt).isGreaterThan(2 * Arena.TICK_RATE);
        assertThat(guest.fighter()).isEqualTo(fighter);
        assertThat(log)
                .map(line -> line.split(" ")[0])
                .containsSubsequence("away", "joined")
                .doesNotContain("left");

        guest.app().input(Controls.of(0, 0, 1.5f, 0.5f, false, false));
        runUntil(() ->
                host.app().world().get(fighter.orElseThrow(), Facing.class).radians() > 0.3f);
    }

    @Test
    void aLocalMatchGoesOnAfterItsServerRestarts() {
        Supplier<App> arena = () -> Arena.create(1, 4, Settings.byInvitation(1)).threads(1);
        LocalMatch match = new LocalMatch(arena.get());
        try (Bot bot = new Bot(new Guest(match, Pass.OPEN), 1)) {
            IntStream.range(0, 200).forEach(tick -> bot.tick());
            Entity fighter = bot.guest().fighter().orElseThrow();
            long endsAt = bot.guest().app().world().resource(Scoreboard.class).endsAt();

            match.restart(arena);
            IntStream.range(0, 3).forEach(tick -> bot.tick());
            assertThat(bot.guest().isConnected()).isFalse();
            IntStream.range(0, 200).forEach(tick -> bot.tick());
            assertThat(bot.guest().fighter()).contains(fighter);
            assertThat(bot.guest().client().stats().serverTick()).isGreaterThan(390);
            assertThat(bot.guest().app().world().resource(Scoreboard.class).endsAt())
                    .isEqualTo(endsAt);
        }
    }

    @Test
    void aLocalMatchIsTheSameForTheSameSeedAndKeys() {
        assertThat(localDigest(1, 1)).isEqualTo(localDigest(1, 3)).isNotEqualTo(localDigest(2, 1));
    }

    private static long localDigest(long seed, int threads) {
        App arena = Arena.create(seed, 4, Settings.byInvitation(1)).threads(threads);
        try (Bot bot = new Bot(new Guest(new LocalMatch(arena), Pass.OPEN), 1)) {
            IntStream.range(0, 200).forEach(tick -> bot.tick());
            assertThat(bot.guest().fighter()).isPresent();
            return arena.digest();
        }
    }

    private Guest guest() {
        return new Guest(network.connect(), Pass.OPEN);
    }

    private void host(App arena) {
        host = new Host(arena.threads(1), network.listen(), Pass.OPEN, line -> {});
    }

    private Guest arrive() {
        Guest guest = guest();
        people.add(guest);
        runUntil(guest::isConnected);
        return guest;
    }

    private Invitation awaitInvitation(Guest guest) {
        runUntil(() -> guest.invitation().isPresent()
                && people.stream().filter(each -> each.invitation().isPresent()).count() == 1);
        return guest.invitation().orElseThrow();
    }

    private Scoreboard.Phase phase() {
        return host.board().phase(host.app().tickCount());
    }

    private void play(Demo demo) {
        while (demo.tick()) {
            network.tick();
            assertThat(network.ticks()).isLessThan(5000);
        }
    }

    private void runUntil(BooleanSupplier done) {
        for (int i = 0; i < 2000 && !done.getAsBoolean(); i++) {
            host.tick();
            crowd.tick();
            people.forEach(guest -> guest.app()
                    .update(guest.app().world().resource(FixedTime.class).deltaNanos()));
            network.tick();
        }
        assertThat(done.getAsBoolean()).isTrue();
    }
}
