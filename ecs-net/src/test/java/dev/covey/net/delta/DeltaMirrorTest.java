package dev.covey.net.delta;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.slot.SlotKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DeltaMirrorTest {
    private static final long FORMER = new SlotKey(3, 0).encode();
    private static final long PRESENT = new SlotKey(3, 1).encode();

    private final List<Long> changes = new ArrayList<>();
    private final DeltaMirror<String> mirror = new DeltaMirror<>(changes::add);

    @Test
    void whatNamesASlotsFormerOccupantIsCountedAndDropped() {
        assertThat(mirror.enter(FORMER, 1, "a")).isTrue();
        assertThat(mirror.enter(PRESENT, 5, "b")).isTrue();
        assertThat(List.of(mirror.update(FORMER, 6, "late"), mirror.leave(FORMER, 6), mirror.enter(FORMER, 4, "late")))
                .containsOnly(false);
        assertThat(mirror.get(PRESENT)).isEqualTo("b");
        assertThat(mirror.get(FORMER)).isNull();
        assertThat(mirror.keys()).containsExactly(PRESENT);
        assertThat(mirror.staleReferences()).isEqualTo(2);
        assertThat(changes).containsExactly(FORMER, FORMER, PRESENT);
    }

    @Test
    void theDepartureOfAFormerOccupantThatWasNeverSeenIsCountedOnce() {
        mirror.enter(PRESENT, 5, "b");
        mirror.leave(FORMER, 5);
        mirror.leave(FORMER, 6);
        assertThat(mirror.staleReferences()).isOne();
    }

    @Test
    void aFormerOccupantThatWasNeverSeenCannotEvictThePresentOne() {
        mirror.enter(PRESENT, 5, "b");
        assertThat(mirror.enter(FORMER, 5, "a")).isFalse();
        assertThat(mirror.enter(FORMER, 6, "restored")).isTrue();
        assertThat(mirror.keys()).containsExactly(FORMER);
    }

    @Test
    void aNegativeRevisionChangesNothing() {
        assertThat(List.of(mirror.enter(PRESENT, -1, "a"), mirror.update(PRESENT, -1, "a"), mirror.leave(PRESENT, -1)))
                .containsOnly(false);
        assertThat(mirror.enter(PRESENT, 0, "b")).isTrue();
    }

    @Test
    void aKeyNeverGoesBackInTime() {
        mirror.enter(FORMER, 1, "1");
        assertThat(mirror.update(FORMER, 10, "10")).isTrue();
        assertThat(List.of(
                        mirror.update(FORMER, 7, "7"),
                        mirror.update(FORMER, 10, "again"),
                        mirror.enter(FORMER, 8, "8"),
                        mirror.leave(FORMER, 10)))
                .containsOnly(false);
        assertThat(mirror.get(FORMER)).isEqualTo("10");
        assertThat(mirror.enter(FORMER, 11, "11")).isTrue();
        assertThat(mirror.leave(FORMER, 12)).isTrue();
        assertThat(mirror.size()).isZero();
        assertThat(mirror.staleReferences()).isZero();
        assertThat(changes).hasSize(4);
    }

    @Test
    void aLeavingThatOvertakesItsEnteringHoldsForAsLongAsThatCanArrive() {
        mirror.admit(300);
        mirror.leave(FORMER, 300);
        mirror.admit(299 + DeltaMirror.MAX_LATENESS);
        assertThat(mirror.admit(299)).isFalse();
        assertThat(mirror.admit(300)).isTrue();
        assertThat(mirror.enter(FORMER, 300, "ghost")).isFalse();

        mirror.admit(300 + 2 * DeltaMirror.MAX_LATENESS);
        assertThat(mirror.enter(FORMER, 300, "forgotten"))
                .as("the memory of departures is bounded")
                .isTrue();
    }

    @Test
    void aLatePacketBringsBackNeitherOfASlotsPastOccupants() {
        mirror.enter(FORMER, 1, "a");
        mirror.enter(PRESENT, 5, "b");
        mirror.leave(PRESENT, 6);

        assertThat(mirror.enter(FORMER, 4, "late")).isFalse();
        assertThat(mirror.enter(PRESENT, 5, "late")).isFalse();
    }

    @Test
    void endlessDeparturesInOneRevisionTakeBoundedMemory() {
        LongStream.rangeClosed(0, 1 << 20).forEach(key -> mirror.leave(key, 1));
        assertThat(mirror.enter(1 << 20, 1, "remembered")).isFalse();
        assertThat(mirror.enter(0, 1, "forgotten")).isTrue();
    }

    @Test
    void aLeavingIsForgottenOnlyOnceItsRevisionIsTooOldToAdmit() {
        long other = new SlotKey(4, 0).encode();
        mirror.admit(300);
        mirror.leave(FORMER, 300);
        mirror.leave(other, 301);
        mirror.admit(300 + DeltaMirror.MAX_LATENESS);

        assertThat(mirror.enter(other, 301, "ghost")).isFalse();
        assertThat(mirror.enter(FORMER, 300, "forgotten")).isTrue();
    }

    @Test
    void keysOfDifferentSlotsStandSideBySideFromRevisionZero() {
        long other = new SlotKey(4, 0).encode();
        assertThat(mirror.admit(0)).isTrue();
        mirror.enter(FORMER, 0, "a");
        mirror.enter(other, 0, "b");

        assertThat(mirror.size()).isEqualTo(2);
        assertThat(mirror.verify(0)).isFalse();
        assertThat(mirror.divergences()).isOne();
    }

    @Test
    void aRevisionIsLostUntilSomethingOfItArrives() {
        assertThat(mirror.admit(-1)).isFalse();
        LongStream.of(10, 9, 11, 15).forEach(mirror::admit);
        assertThat(mirror.lostRevisions()).isEqualTo(3);
        LongStream.of(13, 13, 15).forEach(mirror::admit);
        assertThat(mirror.lostRevisions()).isEqualTo(2);
        LongStream.of(1015, 1014).forEach(mirror::admit);
        assertThat(mirror.lostRevisions()).isEqualTo(1000);
        assertThat(mirror.newestRevision()).isEqualTo(1015);
    }

    @Test
    void zeroIsADigestLikeAnyOther() {
        assertThat(mirror.verify(0)).isFalse();
        mirror.enter(1, 1, "one");
        mirror.enter(FORMER, 1, "a");
        mirror.leave(FORMER, 2);
        assertThat(mirror.verify(0)).isTrue();
        assertThat(mirror.divergences()).isOne();
    }
}
