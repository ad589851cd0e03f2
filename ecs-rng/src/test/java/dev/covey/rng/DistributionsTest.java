package dev.covey.rng;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionsTest {
    private static final int DRAWS = 100_000;

    private final WyRand rng = new WyRand(1);

    @Property
    void floatRangesHoldTheirLowerEndAndNotTheirUpper(@ForAll long seed, @ForAll float one, @ForAll float other) {
        float lo = Math.min(one, other);
        float hi = Math.max(one, other);
        assertThat(new WyRand(seed).floatBetween(lo, hi)).isBetween(lo, lo == hi ? hi : Math.nextDown(hi));
        assertThat(new WyRand(seed).doubleBetween(lo, hi))
                .isBetween((double) lo, lo == hi ? hi : Math.nextDown((double) hi));
        assertThat(new WyRand(seed).floatBetween(lo, Math.min(Float.MAX_VALUE, Math.nextUp(lo))))
                .isEqualTo(lo);
    }

    @Test
    void gaussianHasItsMeanAndSpread() {
        double[] values = IntStream.range(0, DRAWS)
                .mapToDouble(i -> rng.nextGaussian(10, 2))
                .toArray();
        assertThat(Arrays.stream(values).average().orElseThrow()).isCloseTo(10, within(0.03));
        assertThat(Arrays.stream(values)
                                .filter(value -> Math.abs(value - 10) < 2)
                                .count()
                        / (double) DRAWS)
                .isCloseTo(0.6827, within(0.005));
    }

    @Test
    void directionsAreUnitVectorsSpreadEvenly() {
        int nearAxis = 0;
        int inCap = 0;
        for (int i = 0; i < DRAWS; i++) {
            Direction2 flat = rng.direction2();
            Direction3 solid = rng.direction3();
            assertThat(Math.hypot(flat.x(), flat.y())).isCloseTo(1, within(1e-6));
            assertThat(Math.hypot(Math.hypot(solid.x(), solid.y()), solid.z())).isCloseTo(1, within(1e-6));
            nearAxis += flat.x() > Math.cos(Math.PI / 8) ? 1 : 0;
            inCap += solid.x() > 0.5 ? 1 : 0;
        }
        assertThat(nearAxis / (double) DRAWS).isCloseTo(0.125, within(0.005));
        assertThat(inCap / (double) DRAWS).isCloseTo(0.25, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1, 5e307})
    void weightedChoiceFollowsWeightsOfAnySize(double unit) {
        double[] weights = {0, unit, 0, 3 * unit, 0};
        int[] counts = new int[weights.length];
        for (int i = 0; i < DRAWS; i++) {
            counts[
                    rng.weightedChoice(List.of(0, 1, 2, 3, 4), item -> weights[item])
                            .orElseThrow()]++;
        }
        assertThat(counts[1] / (double) DRAWS).isCloseTo(0.25, within(0.005));
        assertThat(counts[1] + counts[3]).isEqualTo(DRAWS);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
    void hopelessWeightsAreRefusedAndDrawNothing(double weight) {
        WyRand before = rng.copy();
        assertThatThrownBy(() -> rng.weightedChoice(List.of(1, 2), item -> weight))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> rng.weightedChoice(List.of(1), item -> weight))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> rng.weightedSample(List.of(1, 2), item -> weight))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> rng.weightedSample(List.of(1, 2), item -> 1e-18))
                .hasMessageContaining("weightedChoice");
        assertThat(rng).isEqualTo(before);
    }

    @Test
    void aChoiceAmongOneItemOrNoneDrawsNothing() {
        WyRand before = rng.copy();
        assertThat(rng.weightedChoice(List.of("only"), item -> 3)).contains("only");
        assertThat(rng.weightedChoice(List.of(), item -> 3)).isEmpty();
        assertThat(rng).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void aGaussianThatIsNotFiniteIsRefusedAndDrawsNothing(double value) {
        WyRand before = rng.copy();
        assertThatThrownBy(() -> rng.nextGaussian(value, 1)).hasMessageContaining("mean=" + value);
        assertThatThrownBy(() -> rng.nextGaussian(0, value)).hasMessageContaining("standardDeviation=" + value);
        assertThat(rng).isEqualTo(before);
    }

    @Test
    void aRefusedRangeIsNamed() {
        assertThatThrownBy(() -> rng.doubleBetween(3, 1)).hasMessage("lo=3.0 is above hi=1.0");
        assertThatThrownBy(() -> rng.doubleBetween(Double.NaN, 1)).hasMessage("lo=NaN and hi=1.0 are not both finite");
        assertThatThrownBy(() -> rng.asRandomGenerator().nextInt(-5)).hasMessage("bound=-5 is not above origin=0");
    }

    @Test
    void derivedGeneratorsAreEvenlySpreadAndUnrelatedToTheirNeighbours() {
        WorldSeed seed = new WorldSeed(0);
        List<IntFunction<Rng>> derivations = List.of(
                i -> RngComponent.from(rng),
                i -> rng.fork(),
                seed::derive,
                i -> seed.derive(i / 100, i % 100),
                i -> new WorldSeed(i).derive(7));
        for (IntFunction<Rng> derive : derivations) {
            int[] pairs = new int[100];
            int previous = 0;
            for (int i = 0; i < 10_000; i++) {
                int digit = derive.apply(i).intBetween(0, 9);
                pairs[previous * 10 + digit]++;
                previous = digit;
            }
            // Chi-squared over neighbours' first draws, with 99 degrees of freedom.
            assertThat(Arrays.stream(pairs)
                            .mapToDouble(count -> (count - 100.0) * (count - 100) / 100)
                            .sum())
                    .isBetween(55.0, 155.0);
        }
    }

    @Test
    void keyedDerivationDependsOnTheKeysAlone() {
        WorldSeed seed = new WorldSeed(5);
        assertThat(seed.derive(1, 2)).isEqualTo(seed.derive(1, 2));
        assertThat(List.of(
                        seed.derive(),
                        seed.derive(0),
                        seed.derive(0, 0),
                        seed.derive(1, 2),
                        seed.derive(2, 1),
                        new WorldSeed(1).derive(5),
                        seed.derive(1)))
                .doesNotHaveDuplicates();
    }

    @Test
    void ownDistributionsAreTheSameOnEveryJdk() {
        RandomGenerator jdk = rng.asRandomGenerator();
        assertThat(List.of(
                        rng.nextGaussian(),
                        rng.doubleBetween(-3, 9),
                        jdk.nextExponential(),
                        (double) jdk.nextInt(1000),
                        (double) rng.direction3().x(),
                        (double) new WorldSeed(1).derive(2, 3).nextInt()))
                .containsExactly(
                        0.03601513386662653,
                        6.647074876426488,
                        1.6679130160655276,
                        304.0,
                        -0.5262886881828308,
                        -5.05306666E8);
    }

    @Test
    void jdkViewDrawsFromTheSameStream() {
        WyRand twin = rng.copy();
        assertThat(rng.asRandomGenerator().nextInt(3, 10)).isEqualTo(twin.intBetween(3, 9));
        assertThat(rng.asRandomGenerator().nextDouble()).isEqualTo(twin.nextDouble());
        assertThat(rng).isEqualTo(twin);
        assertThatThrownBy(() -> rng.asRandomGenerator().nextInt(0)).isInstanceOf(IllegalArgumentException.class);
    }
}
