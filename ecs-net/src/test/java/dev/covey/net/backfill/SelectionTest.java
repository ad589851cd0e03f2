package dev.covey.net.backfill;

import static dev.covey.net.backfill.Tickets.MATCH;
import static dev.covey.net.backfill.Tickets.VERSION;
import static dev.covey.net.backfill.Tickets.ticket;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.net.backfill.Selection.Chosen;
import dev.covey.net.backfill.Selection.InvalidTarget;
import dev.covey.net.backfill.Selection.NoCandidate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest {
    private static final BackfillOptions OPTIONS = BackfillOptions.defaults();
    private static final Ticket ANN = ticket("ann", 0);

    @Property(tries = 500)
    void agreesWithANaiveFilterAndSortUnderShuffling(@ForAll long seed) {
        Random random = new Random(seed);
        int seconds = random.nextInt(40);
        double tolerance = Math.min(400, 100 + 10 * seconds);
        List<Ticket> tickets = new ArrayList<>(IntStream.range(0, random.nextInt(60))
                .mapToObj(i -> anyTicket(random, i))
                .toList());
        Selection expected = tickets.stream()
                .filter(t -> t.id() != null
                        && !t.id().isBlank()
                        && t.kind() == Ticket.Kind.CASUAL
                        && t.version().build().equals("1.4")
                        && t.version().protocol() == 3)
                .filter(t -> t.roundTripMillis().values().stream()
                        .allMatch(millis -> millis >= 0 && millis < Double.POSITIVE_INFINITY))
                .filter(t -> t.roundTripMillis().getOrDefault("eu", 999.0) <= 100)
                .filter(t -> t.rating() >= 1500 - tolerance && t.rating() <= 1500 + tolerance)
                .sorted(Comparator.comparingLong(Ticket::queuedAtMillis).thenComparing(Ticket::id))
                .<Selection>map(Chosen::new)
                .findFirst()
                .orElse(NoCandidate.NONE_QUALIFIES);
        for (int i = 0; i < 5; i++) {
            Collections.shuffle(tickets, random);
            assertThat(Selection.select(target(MATCH), tickets, seconds * 1000L, OPTIONS))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"-5000, 100", "0, 100", "2500, 125", "30000, 400", "9223372036854775807, 400"})
    void bothBoundsIncludeTheirEndsAndTheToleranceFollowsTheVacancy(long nowMillis, double tolerance) {
        for (double edge : new double[] {1500 - tolerance, 1500 + tolerance}) {
            assertThat(isChosen(edge, 100, nowMillis)).isTrue();
            assertThat(isChosen(edge, Math.nextUp(100.0), nowMillis)).isFalse();
            assertThat(isChosen(edge < 1500 ? Math.nextDown(edge) : Math.nextUp(edge), 100, nowMillis))
                    .isFalse();
        }
    }

    @Test
    void anIncompleteTargetIsAnErrorEvenWhereNobodyWouldBeChosen() {
        for (String missing : Arrays.asList(null, "", " ")) {
            assertThat(select(target(new Match(missing, Match.RANKED, VERSION, 1500, "s", "eu"))))
                    .isEqualTo(new InvalidTarget("The match has no id."));
            assertThat(select(target(Match.casual("m", VERSION, 1500, missing, "eu"))))
                    .isEqualTo(new InvalidTarget("The match has no serverId."));
            assertThat(select(target(Match.casual("m", VERSION, 1500, "s", missing))))
                    .isEqualTo(new InvalidTarget("The match has no region."));
        }
        assertThat(select(target(Match.casual("m", VERSION, Double.NaN, "s", "eu"))))
                .isInstanceOf(InvalidTarget.class);
        assertThat(select(new BackfillTarget(MATCH, true, true, BackfillTarget.NO_TIME)))
                .isInstanceOf(InvalidTarget.class);
        assertThat(Selection.select(target(MATCH), List.of(), BackfillTarget.NO_TIME, OPTIONS))
                .isInstanceOf(InvalidTarget.class);
    }

    @Test
    void onlyABotsSlotAtACasualKickoffIsFilled() {
        assertThat(select(new BackfillTarget(MATCH, false, true, BackfillTarget.NO_TIME)))
                .isEqualTo(NoCandidate.NOT_HELD_BY_BOT);
        assertThat(select(new BackfillTarget(MATCH, true, false, 0))).isEqualTo(NoCandidate.NOT_AT_KICKOFF);
        assertThat(Stream.of(null, "", "casual", "ranked", "tournament")
                        .map(playlist -> select(target(new Match("m", playlist, VERSION, 1500, "s", "eu")))))
                .containsExactly(
                        new Chosen(ANN),
                        new Chosen(ANN),
                        new Chosen(ANN),
                        NoCandidate.NOT_CASUAL,
                        NoCandidate.NOT_CASUAL);
    }

    @Test
    void theOrderDoesNotMatterEvenForTwoVersionsOfOneTicket() {
        Ticket twin = ticket("ann", 0, 1500, Map.of("eu", 31.0));
        assertThat(Selection.select(target(MATCH), List.of(ANN, twin), 0, OPTIONS))
                .isEqualTo(Selection.select(target(MATCH), List.of(twin, ANN), 0, OPTIONS));
    }

    @Test
    void itTakesOnePassAndAllocatesNothingPerTicket() {
        List<Ticket> newestFirst =
                IntStream.range(0, 100_000).mapToObj(i -> ticket("t" + i, -i)).toList();
        select(target(MATCH));
        Iterator<Ticket> once = newestFirst.iterator();
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        Iterable<Ticket> tickets = () -> once;
        long before = threads.getCurrentThreadAllocatedBytes();
        Selection selection = Selection.select(target(MATCH), tickets, 0, OPTIONS);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(selection).isEqualTo(new Chosen(newestFirst.get(99_999)));
    }

    @Test
    void optionsAreUsedAndChecked() {
        Ticket far = ticket("far", 0, 2000, Map.of("eu", 180.0));
        assertThat(Selection.select(
                        target(MATCH),
                        List.of(far),
                        2000,
                        OPTIONS.maxRoundTripMillis(180).tolerance(0, 250, 500)))
                .isEqualTo(new Chosen(far));
        assertThatThrownBy(() -> OPTIONS.maxRoundTripMillis(Double.NaN)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> OPTIONS.tolerance(100, 1, 99)).hasMessageContaining("max=99");
        assertThatThrownBy(() -> OPTIONS.arrivalMillis(0)).hasMessageContaining("arrivalMillis=0");
    }

    private static boolean isChosen(double rating, double roundTrip, long nowMillis) {
        Ticket ancient = ticket("t", -1_000_000, rating, Map.of("eu", roundTrip));
        return Selection.select(target(MATCH), List.of(ancient), nowMillis, OPTIONS) instanceof Chosen;
    }

    private static Selection select(BackfillTarget target) {
        return Selection.select(target, List.of(ANN), 0, OPTIONS);
    }

    private static BackfillTarget target(Match match) {
        return new BackfillTarget(match, true, true, 0);
    }

    private static Ticket anyTicket(Random random, int number) {
        return new Ticket(
                mostly(random, "t" + number, null, "", " "),
                mostly(random, Ticket.Kind.CASUAL, Ticket.Kind.values()),
                new Version(mostly(random, "1.4", "1.5"), mostly(random, 3, 4)),
                mostly(random, 1000.0 + 10 * random.nextInt(101), Double.NaN, Double.POSITIVE_INFINITY),
                Map.of(
                        mostly(random, "eu", "asia"),
                        mostly(random, 10.0 * random.nextInt(14), Double.NaN, -1.0),
                        "us",
                        mostly(random, 5.0, Double.POSITIVE_INFINITY)),
                random.nextInt(6));
    }

    @SafeVarargs
    private static <T> T mostly(Random random, T usual, T... odd) {
        return random.nextInt(8) > 0 ? usual : odd[random.nextInt(odd.length)];
    }
}
