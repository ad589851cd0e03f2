package dev.covey.ecs.internal.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.LimitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What worlds, snapshots and replicas need of an allocator beyond the vectors. */
class SlotsTest {
    @Property(tries = 100)
    void aBatchTakesTheKeysThatSingleCallsWould(@ForAll long seed, @ForAll boolean fifo) {
        Slots batched = worn(seed, fifo);
        Slots single = worn(seed, fifo);
        long[] keys = new long[203];

        batched.allocAll(keys, 3, keys.length, 0);

        assertThat(keys).endsWith(next(single, 200));
        assertThat(batched.occupants()).isEqualTo(single.occupants());
        assertThat(LongStream.of(keys).skip(3)).allMatch(batched::isLive);
    }

    @Property(tries = 100)
    void aCopyHandsOutTheSameKeys(@ForAll long seed, @ForAll boolean fifo) {
        Slots original = worn(seed, fifo);
        Slots copy = new Slots(!fifo, true, 0);

        copy.copyFrom(original);

        assertThat(copy.nextDifference(original, 0)).isEqualTo(-1);
        assertThat(next(copy, 100)).isEqualTo(next(original, 100));
    }

    @Test
    void occupantsSkipVacantSlots() {
        Slots slots = new Slots(false, true, 0);
        long[] keys = next(slots, 4);
        slots.release(keys[0]);
        slots.release(keys[2]);

        assertThat(slots.occupants()).containsExactly(keys[1], keys[3]);
    }

    @Test
    void slotsFromAFileKeepTheirGenerationsAndFreeOrder() {
        Slots slots = Slots.of(true, new int[] {5, Slots.OCCUPIED, 7}, 1, new int[] {2, 0});

        assertThat(next(slots, 3)).containsExactly(Keys.pack(2, 7), Keys.pack(0, 5), Keys.pack(3, 0));
    }

    @Test
    void aCopyOfAReplicaCanAllocateTheSlotsThatItsServerLeftVacant() {
        Slots replica = new Slots(true, true, 0);
        replica.stopListingFree();
        replica.occupy(Keys.pack(0, Keys.MAX_GENERATION));
        replica.occupy(Keys.pack(3, 9));
        replica.occupy(Keys.pack(1, 4));
        replica.release(Keys.pack(0, Keys.MAX_GENERATION));
        replica.release(Keys.pack(1, 4));
        Slots copy = new Slots(true, true, 0);

        copy.copyFrom(replica);

        assertThat(replica.freeCount()).isZero();
        assertThat(replica.occupants()).containsExactly(Keys.pack(3, 9));
        assertThat(replica.isLive(Keys.pack(3, 9))).isTrue();
        assertThat(next(copy, 3)).containsExactly(Keys.pack(1, 5), Keys.pack(2, 0), Keys.pack(4, 0));
    }

    @Test
    void reservingCountsFreeSlotsAndRefusesMoreThanTheLimitBeforeAllocating() {
        Slots slots = new Slots(false, true, 0);
        slots.release(next(slots, 3)[0]);

        assertThatThrownBy(() -> slots.reserve(Slots.MAX_SLOTS - 1))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("slots=" + (Slots.MAX_SLOTS + 1));
    }

    private static long[] next(Slots slots, int count) {
        return LongStream.generate(slots::alloc).limit(count).toArray();
    }

    /** Returns slots whose ring of free keys has grown and wrapped. */
    private static Slots worn(long seed, boolean fifo) {
        Random random = new Random(seed);
        Slots slots = new Slots(fifo, true, 0);
        List<Long> live = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            LongStream.of(next(slots, 30)).forEach(live::add);
            for (int freed = 10 + random.nextInt(20); freed > 0; freed--) {
                slots.release(live.remove(random.nextInt(live.size())));
            }
        }
        return slots;
    }
}
