package dev.covey.ecs.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Entity;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SpatialGridTest {
    @Property(tries = 150)
    void findsWhatASearchOfAllPointsFinds(
            @ForAll long seed, @ForAll boolean planar, @ForAll @IntRange(max = 300) int count) {
        Random random = new Random(seed);
        float spread = List.of(5f, 100f, 1e4f, 1e12f).get(random.nextInt(4));
        Supplier<float[]> somewhere = () -> new float[] {
            (random.nextFloat() - 0.5f) * spread,
            (random.nextFloat() - 0.5f) * spread,
            planar ? 0 : (random.nextFloat() - 0.5f) * spread
        };
        List<float[]> points = Stream.generate(somewhere).limit(count).toList();
        SpatialGrid2 flat = new SpatialGrid2(3);
        SpatialGrid3 solid = new SpatialGrid3(3);
        flat.rebuild(() -> IntStream.range(0, count)
                .forEach(i -> flat.add(Entity.fromBits(i), points.get(i)[0], points.get(i)[1])));
        solid.rebuild(() -> IntStream.range(0, count)
                .forEach(i -> solid.add(Entity.fromBits(i), points.get(i)[0], points.get(i)[1], points.get(i)[2])));
        Neighbors found = new Neighbors();
        for (float radius : new float[] {0, 2, 7, spread / 4, Float.POSITIVE_INFINITY}) {
            float[] at = count > 0 && random.nextBoolean() ? points.get(0) : somewhere.get();
            Neighbors near = planar
                    ? flat.within(at[0], at[1], radius, found)
                    : solid.within(at[0], at[1], at[2], radius, found);
            assertThat(IntStream.range(0, near.size())
                            .map(i -> (int) near.entity(i).toBits())
                            .sorted()
                            .toArray())
                    .isEqualTo(IntStream.range(0, count)
                            .filter(i -> squared(points.get(i), at) <= radius * radius)
                            .toArray());
        }
    }

    @Test
    void nearestSkipsOneEntityAndMisuseIsNamed() {
        SpatialGrid2 grid = new SpatialGrid2(1);
        grid.rebuild(() -> IntStream.range(0, 3).forEach(i -> grid.add(Entity.fromBits(i), i * i, 0)));
        assertThat(grid.within(0, 0, 5, new Neighbors()).nearest(Entity.fromBits(0)))
                .isEqualTo(Entity.fromBits(1));
        assertThat(grid.within(0, 0, 0.5f, new Neighbors()).nearest(Entity.fromBits(0)))
                .isEqualTo(Entity.NONE);
        assertThatThrownBy(() -> grid.add(Entity.NONE, 0, 0)).hasMessageContaining("only inside rebuild");
        assertThatThrownBy(() -> grid.rebuild(() -> grid.add(Entity.fromBits(7), Float.NaN, 0)))
                .hasMessageContaining("0:7 is at no finite place");
        assertThatThrownBy(() -> new SpatialGrid3(0)).hasMessageContaining("cellSize=0");
    }

    private static float squared(float[] point, float[] at) {
        float x = point[0] - at[0];
        float y = point[1] - at[1];
        float z = point[2] - at[2];
        return x * x + y * y + z * z;
    }
}
