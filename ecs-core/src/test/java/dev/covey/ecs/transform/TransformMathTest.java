package dev.covey.ecs.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TransformMathTest {
    private static final float QUARTER = (float) Math.PI / 2;

    static Transform2 any2(Random random) {
        return new Transform2(number(random), number(random), number(random), scale(random), scale(random));
    }

    static Transform3 any3(Random random) {
        Quat rotation = Quat.around(point(random), number(random));
        return new Transform3(
                number(random), number(random), number(random), rotation, scale(random), scale(random), scale(random));
    }

    static void assertNear(Vec2 actual, float x, float y) {
        assertThat(new float[] {actual.x(), actual.y()}).containsExactly(new float[] {x, y}, within(1e-3f));
    }

    static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.minus(expected).length())
                .as("from %s to %s", actual, expected)
                .isLessThan(2e-3f);
    }

    @Test
    void aPointIsScaledThenTurnedThenMoved() {
        GlobalTransform2 flat = GlobalTransform2.IDENTITY.times(new Transform2(10, 20, QUARTER, 2, 3));
        assertNear(flat.toWorld(new Vec2(1, 1)), 7, 22);
        assertThat(flat.toMatrix(new float[9]))
                .containsExactly(new float[] {0, 2, 0, -3, 0, 0, 10, 20, 1}, within(1e-6f));

        GlobalTransform3 solid =
                GlobalTransform3.IDENTITY.times(new Transform3(10, 20, 30, Quat.around(Vec3.Z, QUARTER), 2, 3, 4));
        assertNear(solid.toWorld(new Vec3(1, 1, 1)), new Vec3(7, 22, 34));
        assertThat(solid.toMatrix(new float[16]))
                .containsExactly(new float[] {0, 2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 10, 20, 30, 1}, within(1e-6f));
    }

    @Property(tries = 300, seed = "1")
    void relativeToUndoesTimes(@ForAll long seed) {
        Random random = new Random(seed);
        GlobalTransform2 parent = GlobalTransform2.IDENTITY.times(any2(random));
        GlobalTransform2 child = parent.times(any2(random));
        assertThat(parent.times(child.relativeTo(parent)).toMatrix(new float[9]))
                .containsExactly(child.toMatrix(new float[9]), within(1e-3f));
        assertNear(child.toLocal(child.toWorld(new Vec2(3, -4))), 3, -4);

        GlobalTransform3 above = GlobalTransform3.IDENTITY.times(any3(random));
        GlobalTransform3 below = above.times(any3(random));
        assertThat(above.times(below.relativeTo(above)).toMatrix(new float[16]))
                .containsExactly(below.toMatrix(new float[16]), within(1e-3f));
        Vec3 point = point(random);
        assertNear(below.toLocal(below.toWorld(point)), point);
    }

    @Property(tries = 300, seed = "2")
    void rotationsCombineWhateverTheirLength(@ForAll long seed) {
        Random random = new Random(seed);
        Quat first = any3(random).rotation();
        Quat second = any3(random).rotation();
        Vec3 point = point(random);
        assertNear(second.times(first).rotate(point), second.rotate(first.rotate(point)));
        assertNear(first.inverse().rotate(first.rotate(point)), point);
        assertNear(
                new Quat(first.x() * 3, first.y() * 3, first.z() * 3, first.w() * 3).rotate(point),
                first.rotate(point));
        assertNear(Quat.lookingAlong(point, Vec3.Y).rotate(new Vec3(0, 0, -1)), point.normalized());
    }

    @Test
    void degenerateValuesGiveNumbers() {
        assertThat(new Quat(0, 0, 0, 0).rotate(Vec3.X)).isEqualTo(Vec3.X);
        assertNear(Quat.lookingAlong(Vec3.Y, Vec3.Y).rotate(new Vec3(0, 0, -1)), Vec3.Y);
        assertThat(Transform3.IDENTITY.lookingAt(new Vec3(0, 0, 0), Vec3.Y)).isEqualTo(Transform3.IDENTITY);
        assertNear(
                GlobalTransform2.IDENTITY
                        .times(Transform2.at(1, 1).withScale(0, 0))
                        .toLocal(new Vec2(5, 5)),
                0,
                0);
        assertThat(GlobalTransform3.IDENTITY
                        .times(Transform3.IDENTITY.withScale(0, 0, 0))
                        .rotation())
                .isEqualTo(Quat.IDENTITY);
    }

    @Test
    void blendsTurnTheShortWay() {
        Transform2 halfway =
                Transform2.IDENTITY.withRotation(3).lerp(Transform2.at(2, 0).withRotation(-3), 0.5f);
        assertThat(halfway.rotation()).isCloseTo((float) Math.PI, within(1e-5f));
        assertThat(halfway.x()).isEqualTo(1);
        assertNear(Quat.around(Vec3.Z, 3).lerp(Quat.around(Vec3.Z, -3), 0.5f).rotate(Vec3.X), new Vec3(-1, 0, 0));
    }

    // Stored games depend on these bits, so reordering an expression is a change of format.
    @Test
    void theBitsArePinned() {
        Random random = new Random(3);
        GlobalTransform2 flat = GlobalTransform2.IDENTITY;
        GlobalTransform3 solid = GlobalTransform3.IDENTITY;
        for (int depth = 0; depth < 20; depth++) {
            flat = flat.times(any2(random));
            solid = solid.times(any3(random));
        }
        assertThat(new int[] {
                    Arrays.hashCode(flat.toMatrix(new float[9])), Arrays.hashCode(solid.toMatrix(new float[16]))
                })
                .containsExactly(1088903681, 229458681);
    }

    private static Vec3 point(Random random) {
        return new Vec3(number(random), number(random), number(random));
    }

    private static float number(Random random) {
        return random.nextFloat() * 10 - 5;
    }

    private static float scale(Random random) {
        return (0.5f + random.nextFloat()) * (random.nextInt(4) == 0 ? -1 : 1);
    }
}
