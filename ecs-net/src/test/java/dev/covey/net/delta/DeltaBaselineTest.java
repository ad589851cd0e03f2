package dev.covey.net.delta;

import static dev.covey.net.delta.DeltaBaseline.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DeltaBaselineTest {
    private final DeltaBaseline baseline = new DeltaBaseline();

    @Test
    void aValueIsSentUntilAPacketFromItsLastChangeOrLaterIsAcknowledged() {
        int handle = baseline.show(7);
        assertThat(baseline.acknowledgedRevision(handle)).isEqualTo(NONE);
        send(0, handle);
        send(1, handle);
        send(2, handle);
        assertThat(baseline.needsSending(handle, 0)).isTrue();
        baseline.acknowledgePacket(1);
        assertThat(baseline.needsSending(handle, 1)).isFalse();
        assertThat(baseline.needsSending(handle, 2)).isTrue();
        baseline.acknowledgePacket(0);
        assertThat(baseline.acknowledgedRevision(handle)).isEqualTo(1);
    }

    @Test
    void aKeyThatWasNeverSentLeavesWithoutAWord() {
        int handle = baseline.show(7);
        baseline.hide(7);
        baseline.hide(8);
        assertThat(baseline.isLeaving(handle)).isFalse();
        assertThat(baseline.needsSending(handle, Long.MAX_VALUE)).isFalse();
        assertThat(baseline.size()).isZero();
        assertThat(baseline.show(9)).isEqualTo(handle);
    }

    @Test
    void aKeyThatMayBeThereKeepsItsHandleUntilItsLeavingIsAcknowledged() {
        int handle = baseline.show(7);
        send(0, handle);
        baseline.hide(7);
        assertThat(baseline.handleOf(7)).isEqualTo(NONE);
        baseline.acknowledgePacket(0);
        assertThat(baseline.isLeaving(handle)).isTrue();
        assertThat(baseline.key(handle)).isEqualTo(7);
        assertThat(baseline.show(8)).isNotEqualTo(handle);

        send(1, handle);
        baseline.acknowledgePacket(1);
        assertThat(baseline.show(9)).isEqualTo(handle);
        assertThat(baseline.handleSpace()).isEqualTo(2);
    }

    @Test
    void aKeyThatReturnsIsSentAsEnteredWhateverIsAcknowledgedOfBefore() {
        int handle = baseline.show(7);
        send(0, handle);
        baseline.hide(7);
        send(1, handle);
        assertThat(baseline.show(7)).isEqualTo(handle);
        baseline.acknowledgePacket(0);
        baseline.acknowledgePacket(1);
        assertThat(baseline.acknowledgedRevision(handle)).isEqualTo(NONE);
        assertThat(baseline.handleOf(7)).isEqualTo(handle);

        baseline.hide(7);
        assertThat(baseline.isLeaving(handle)).isTrue();
    }

    @Test
    void aLostPacketCostsOnlyWhatItHeld() {
        int[] handles = LongStream.range(0, 100).mapToInt(baseline::show).toArray();
        send(0, Arrays.copyOfRange(handles, 0, 40));
        send(1, Arrays.copyOfRange(handles, 40, 100));
        baseline.acknowledgePacket(1);
        assertThat(IntStream.of(handles).filter(handle -> baseline.needsSending(handle, 0)))
                .hasSize(40);
    }

    @Test
    void theSpanReachesOnlyRevisionsThatWereAcknowledged() {
        int handle = baseline.show(7);
        LongStream.rangeClosed(0, 80).forEach(revision -> send(revision, handle));
        LongStream.of(0, 9, 40, 38, 35, 8).forEach(baseline::acknowledgePacket);
        assertThat(IntStream.of(0, 1, 2, 4, 5, 30, 31, 99).map(max -> baseline.acknowledgedSpan(handle, max)))
                .containsExactly(0, 0, 2, 2, 5, 5, 31, 31);
        baseline.acknowledgePacket(72);
        assertThat(baseline.acknowledgedSpan(handle, 31)).isZero();
    }

    @Test
    void unknownAndVeryLateAcknowledgementsAreIgnored() {
        int handle = baseline.show(7);
        LongStream.rangeClosed(0, DeltaBaseline.MAX_ACKNOWLEDGEMENT_AGE + 1)
                .forEach(revision -> send(revision, handle));
        LongStream.of(0, -1, 9999).forEach(baseline::acknowledgePacket);
        assertThat(baseline.acknowledgedRevision(handle)).isEqualTo(NONE);
        baseline.acknowledgePacket(1);
        assertThat(baseline.acknowledgedRevision(handle)).isEqualTo(1);
    }

    @Test
    void reconcilingNamesTheDifferenceAndArrangesForItToBeSent() {
        int kept = baseline.show(1);
        int lost = baseline.show(2);
        int outOfRange = baseline.show(50);
        send(0, kept, lost, outOfRange);
        baseline.acknowledgePacket(0);
        int later = baseline.show(4);
        send(5, later);
        baseline.acknowledgePacket(5);

        Divergence divergence = baseline.reconcile(0, 1, 10, new long[] {1, 3});
        assertThat(divergence.extra().toArray()).containsExactly(3);
        assertThat(divergence.missing().toArray()).containsExactly(2);
        assertThat(divergence.isEmpty()).isFalse();
        assertThat(IntStream.range(0, baseline.handleSpace())
                        .filter(handle -> baseline.needsSending(handle, 0))
                        .mapToLong(baseline::key))
                .containsExactly(2L, 4L, 3L);
        assertThat(baseline.isLeaving(4)).isTrue();
        assertThat(baseline.reconcile(0, 1, 10, new long[] {1, 3}).isEmpty()).isTrue();
    }

    @Test
    void reconcilingIncludesBothEndsAndCountsAnEarlierAcknowledgement() {
        int[] handles = LongStream.range(0, 16).mapToInt(baseline::show).toArray();
        LongStream.of(3, 7).forEach(revision -> send(revision, handles));
        LongStream.of(3, 7).forEach(baseline::acknowledgePacket);

        assertThat(baseline.reconcile(3, 4, 6, new long[] {5}).missing().toArray())
                .containsExactly(4, 6);
    }

    @Test
    void aFreedHandleIsGivenOutOnce() {
        baseline.show(7);
        baseline.hide(7);

        assertThat(LongStream.of(8, 9).mapToInt(baseline::show)).containsExactly(0, 1);
        assertThat(baseline.size()).isEqualTo(2);
    }

    @Test
    void aPacketAcknowledgesOnlyWhatItHeldThoughItsMemoryIsReused() {
        int first = baseline.show(1);
        int second = baseline.show(2);
        send(0, first, second);
        baseline.acknowledgePacket(0);
        send(1, first);
        send(2, first);
        baseline.acknowledgePacket(2);

        assertThat(baseline.acknowledgedRevision(first)).isEqualTo(2);
        assertThat(baseline.acknowledgedRevision(second)).isZero();
    }

    @Test
    void atMost1024PacketsAreAwaited() {
        int handle = baseline.show(7);
        for (int sequence = 0; sequence <= 1024; sequence++) {
            baseline.addToPacket(handle);
            baseline.endPacket(sequence, 0);
        }
        baseline.acknowledgePacket(0);
        assertThat(baseline.acknowledgedRevision(handle)).isEqualTo(NONE);
        baseline.acknowledgePacket(1);
        assertThat(baseline.acknowledgedRevision(handle)).isZero();
    }

    @Test
    void theDigestIsThatOfTheShownKeys() {
        LongStream.of(1, 2, 2, 3).forEach(baseline::show);
        send(0, baseline.handleOf(3));
        baseline.hide(3);
        baseline.hide(1);
        baseline.show(3);
        SetDigest expected = new SetDigest();
        LongStream.of(2, 3).forEach(expected::insert);
        assertThat(baseline.digest()).isEqualTo(expected.value());
    }

    // Each packet's number is its revision.
    private void send(long revision, int... handles) {
        IntStream.of(handles).forEach(baseline::addToPacket);
        baseline.endPacket(revision, revision);
    }
}
