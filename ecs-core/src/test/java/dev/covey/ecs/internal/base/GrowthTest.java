package dev.covey.ecs.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GrowthTest {
    @Property
    void aFullArrayGrowsByAtLeastAFifthAndLessThanThreefold(@ForAll @IntRange(min = 64, max = 1 << 28) int full) {
        assertThat(Growth.capacity(full, full + 1)).isBetween(full + full / 5, 3 * full);
    }

    @Test
    void capacitiesStayJustUnderPowersOfTwo() {
        int capacity = 0;
        for (int expected : new int[] {12, 44, 108, 236, 492, 1004, 1900, 3948, 8044}) {
            capacity = Growth.capacity(capacity, capacity + 1);
            assertThat(capacity).isEqualTo(expected);
        }
    }
}
