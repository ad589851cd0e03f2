package dev.covey.ecs.math;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code -Dmath.scale=100} is the long mode. */
class PortableMathTest {
    private static final int SCALE = Integer.getInteger("math.scale", 1);
    private static final double FLOAT_ULPS = 0.51;
    private static final double LARGEST_STRICT_ANGLE = 800_000;

    private static final double[] EDGES = DoubleStream.of(
                    0,
                    Double.MIN_VALUE,
                    Double.MIN_NORMAL,
                    Float.MIN_VALUE,
                    1e-30,
                    0.5,
                    Math.nextDown(1.0),
                    1,
                    Math.nextUp(1.0),
                    1.5,
                    2,
                    3,
                    4,
                    88.72,
                    88.73,
                    103.9,
                    104,
                    709.78,
                    709.79,
                    745.13,
                    745.14,
                    1074,
                    1075,
                    0x1p24 - 1,
                    0x1p53 - 1,
                    0x1p53,
                    0x1p64,
                    Float.MAX_VALUE,
                    Double.MAX_VALUE,
                    Double.POSITIVE_INFINITY,
                    Double.NaN)
            .flatMap(edge -> DoubleStream.of(edge, -edge))
            .toArray();

    private final SplittableRandom random = new SplittableRandom(1);

    interface OfFloats {
        float apply(float a, float b);
    }

    interface Exact {
        BigDecimal apply(double a, double b);
    }

    /** A function of one argument ignores the second. */
    enum Function {
        SIN(
                1,
                (a, b) -> PortableMath.sin(a),
                (a, b) -> PortableMath.sin(a),
                (a, b) -> StrictMath.sin(a),
                (a, b) -> ExactFunctions.sin(a)),
        COS(
                1,
                (a, b) -> PortableMath.cos(a),
                (a, b) -> PortableMath.cos(a),
                (a, b) -> StrictMath.cos(a),
                (a, b) -> ExactFunctions.cos(a)),
        ATAN2(2, PortableMath::atan2, PortableMath::atan2, StrictMath::atan2, ExactFunctions::atan2),
        EXP(
                1,
                (a, b) -> PortableMath.exp(a),
                (a, b) -> PortableMath.exp(a),
                (a, b) -> StrictMath.exp(a),
                (a, b) -> ExactFunctions.exp(a)),
        LOG(
                1,
                (a, b) -> PortableMath.log(a),
                (a, b) -> PortableMath.log(a),
                (a, b) -> StrictMath.log(a),
                (a, b) -> ExactFunctions.log(a)),
        POW(1, PortableMath::pow, PortableMath::pow, StrictMath::pow, ExactFunctions::pow);

        final double ulps;
        final DoubleBinaryOperator ofDoubles;
        final OfFloats ofFloats;
        final DoubleBinaryOperator strict;
        final Exact exact;

        Function(
                double ulps,
                DoubleBinaryOperator ofDoubles,
                OfFloats ofFloats,
                DoubleBinaryOperator strict,
                Exact exact) {
            this.ulps = ulps;
            this.ofDoubles = ofDoubles;
            this.ofFloats = ofFloats;
            this.strict = strict;
            this.exact = exact;
        }
    }

    @ParameterizedTest
    @EnumSource
    void doublesAreWithinTheStatedError(Function function) {
        for (int i = 0; i < 2_000 * SCALE; i++) {
            double[] at = arguments(function, Double.MAX_EXPONENT);
            assertWithinError(function, at[0], at[1]);
        }
    }

    @Test
    void theAngleThatIsClosestToAQuarterTurnIsWithinTheStatedError() {
        double hardest = 6381956970095103.0 * 0x1p797;
        assertThat(PortableMath.cos(hardest)).isBetween(-5e-19, -4e-19);
        assertWithinError(Function.COS, hardest, 0);
    }

    /** A double has 29 bits more than a float, so StrictMath is exact enough here. */
    @ParameterizedTest
    @EnumSource
    void floatsAreWithinTheStatedError(Function function) {
        for (int i = 0; i < 300_000 * SCALE; i++) {
            double[] at = arguments(function, Float.MAX_EXPONENT);
            assertFloatWithinError(function, (float) at[0], (float) at[1]);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SIN", "COS", "ATAN2", "LOG"})
    void doublesKeepStrictMathsBits(Function function) {
        boolean takesAngle = function == Function.SIN || function == Function.COS;
        for (int i = 0; i < 500_000 * SCALE; i++) {
            double[] at = arguments(function, takesAngle ? 20 : Double.MAX_EXPONENT);
            if (!takesAngle || Math.abs(at[0]) <= LARGEST_STRICT_ANGLE) {
                assertStrict(function, at[0], at[1]);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void zerosInfinitiesAndNansAreAsInMath(Function function) {
        for (double a : EDGES) {
            for (double b : EDGES) {
                double strict = function.strict.applyAsDouble(a, b);
                if (strict == 0 || !Double.isFinite(strict) || function == Function.ATAN2) {
                    assertStrict(function, a, b);
                } else {
                    assertThat(Math.abs(function.ofDoubles.applyAsDouble(a, b) - strict))
                            .as("%s(%s, %s)", function, a, b)
                            .isLessThanOrEqualTo(Math.ulp(strict));
                }
                assertFloatWithinError(function, (float) a, (float) b);
            }
        }
    }

    @Test
    void aPowerThatFitsIsExact() {
        for (int base = -100; base <= 100; base++) {
            long power = 1;
            for (int exponent = 0; exponent < 64 && Math.abs(power) < 1L << 53; exponent++, power *= base) {
                assertThat(PortableMath.pow((double) base, exponent)).isEqualTo((double) power);
                if (Math.abs(power) < 1 << 24) {
                    assertThat(PortableMath.pow((float) base, exponent)).isEqualTo((float) power);
                }
            }
            assertThat(PortableMath.pow(base * base, 0.5)).isEqualTo(Math.abs(base));
        }
        for (int exponent = -1074; exponent <= 1023; exponent++) {
            assertThat(PortableMath.pow(2.0, exponent)).isEqualTo(Math.scalb(1.0, exponent));
        }
    }

    /** Stored replays depend on these. The arguments are plain arithmetic, so they cannot change either. */
    @ParameterizedTest
    @CsvSource({
        "SIN, d22aaa4ee9d01e18, 2468a7844c6280f0",
        "COS, fcd8e2730daea166, 34be334234b68af0",
        "ATAN2, be4a102580dc9316, b8fdbdb10baec612",
        "EXP, a86643e754dace46, 40349e533e778d44",
        "LOG, 74140a76c42afc04, 64145ce855f5da7",
        "POW, 1fe47c5aadb3fd1b, 51ef00bd42a62102"
    })
    void theBitsNeverChange(Function function, String ofDoubles, String ofFloats) {
        long doubles = 0;
        long floats = 0;
        for (int i = 0; i < 200_000; i++) {
            double a = Math.scalb((i * 7_919L % 100_003 - 30_000) / 1009.0, i % 5 == 0 ? i % 240 - 120 : 0);
            double b = (i % 1_013 - 506) / 37.0;
            doubles = doubles * 31 + Double.doubleToLongBits(function.ofDoubles.applyAsDouble(a, b));
            floats = floats * 31 + Float.floatToIntBits(function.ofFloats.apply((float) a, (float) b));
        }
        assertThat(Long.toHexString(doubles) + ", " + Long.toHexString(floats)).isEqualTo(ofDoubles + ", " + ofFloats);
    }

    @Test
    void itCallsNothingThatAPlatformMayRoundInItsOwnWay() throws URISyntaxException {
        Path api = Path.of(PortableMath.class.getResource("PortableMath.class").toURI());
        assertThat(new ClassFileImporter()
                        .importPath(api.getParent()).stream()
                                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                                .filter(call -> call.getTargetOwner().getName().matches("java.lang.(Strict)?Math"))
                                .map(JavaMethodCall::getName))
                .containsOnly("abs", "floor");
    }

    /** Returns ordinary arguments, those of any size up to a power of two, and those where a method is weakest. */
    private double[] arguments(Function function, int maxExponent) {
        double any = Math.scalb(random.nextDouble(1, 2), random.nextInt(-maxExponent * 21 / 20, maxExponent));
        double positive = pick(random.nextDouble(10), any, near(1), near(Math.sqrt(2)));
        double logOfResult = random.nextDouble(-0.73, 0.7) * maxExponent;
        return switch (function) {
            case SIN, COS -> {
                double quarters = 1 + random.nextInt(random.nextBoolean() ? 40 : 600_000);
                yield new double[] {signed(pick(random.nextDouble(10), any, near(quarters * Math.PI / 2))), 0};
            }
            case ATAN2 ->
                new double[] {signed(positive), signed(pick(random.nextDouble(10), 1, 1 / any, near(positive)))};
            case EXP -> new double[] {pick(random.nextDouble(-5, 5), logOfResult, near(1) - 1), 0};
            case LOG -> new double[] {positive, 0};
            case POW -> new double[] {positive, pick(random.nextDouble(-5, 5), logOfResult / StrictMath.log(positive))};
        };
    }

    private double near(double value) {
        return value + value * Math.scalb(random.nextDouble(-1, 1), -random.nextInt(1, 56));
    }

    private double signed(double value) {
        return random.nextBoolean() ? value : -value;
    }

    private double pick(double... values) {
        return values[random.nextInt(values.length)];
    }

    private static void assertWithinError(Function function, double a, double b) {
        double strict = function.strict.applyAsDouble(a, b);
        if (strict == 0 || !Double.isFinite(strict) || !Double.isFinite(b)) {
            assertStrict(function, a, b);
            return;
        }
        BigDecimal exact = function.exact.apply(a, b);
        double ulps = new BigDecimal(function.ofDoubles.applyAsDouble(a, b))
                .subtract(exact)
                .divide(new BigDecimal(Math.ulp(exact.doubleValue())), MathContext.DECIMAL32)
                .doubleValue();
        assertThat(Math.abs(ulps)).as("ulps at %s(%s, %s)", function, a, b).isLessThan(function.ulps);
    }

    private static void assertFloatWithinError(Function function, float a, float b) {
        double exact = function.strict.applyAsDouble(a, b);
        float result = function.ofFloats.apply(a, b);
        if (Float.compare(result, (float) exact) != 0) {
            assertThat(result == (float) exact)
                    .as("a zero's sign at %s(%s, %s)", function, a, b)
                    .isFalse();
            assertThat(Math.abs(result - exact) / Math.ulp((float) exact))
                    .as("ulps at %s(%sf, %sf)", function, a, b)
                    .isLessThan(FLOAT_ULPS);
        }
    }

    private static void assertStrict(Function function, double a, double b) {
        Double result = function.ofDoubles.applyAsDouble(a, b);
        Double strict = function.strict.applyAsDouble(a, b);
        if (!result.equals(strict)) {
            assertThat(result).as("%s(%s, %s)", function, a, b).isEqualTo(strict);
        }
    }
}
