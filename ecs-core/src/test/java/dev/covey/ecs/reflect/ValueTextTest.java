package dev.covey.ecs.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ValueTextTest {
    private static final ValueType TYPE = World.typeOf(Sample.class).valueType();

    @Property(tries = 200)
    void parseReadsWhatPlainWrote(
            @ForAll byte small,
            @ForAll long large,
            @ForAll int floatBits,
            @ForAll double real,
            @ForAll char letter,
            @ForAll @Size(max = 5) Map<String, Short> counts,
            @ForAll @Size(max = 5) Set<Boolean> flags) {
        Object value = TYPE.freeze(new Sample(
                small,
                large,
                Float.intBitsToFloat(floatBits),
                real,
                letter,
                Entity.fromBits(large),
                counts,
                flags,
                List.of(Plain.DOT, new Ring(List.of(new Ring(List.of()), Plain.DASH)))));
        assertThat(ValueText.parse(TYPE, ValueText.plain(TYPE, value))).isEqualTo(value);
    }

    @Property(tries = 500)
    void damagedTextIsReadOrRefusedWithAReason(@ForAll int at, @ForAll char unit, @ForAll boolean cut) {
        StringBuilder text = new StringBuilder(ValueText.plain(TYPE, sample("a\nb")));
        text.setCharAt(Math.floorMod(at, text.length()), unit);
        text.setLength(cut ? Math.floorMod(at, text.length()) : text.length());
        try {
            assertThat(ValueText.parse(TYPE, text.toString())).isInstanceOf(Sample.class);
        } catch (InvalidDataException refusal) {
            assertThat(refusal).hasMessageStartingWith("Expected ");
        }
    }

    @Test
    void nestingIsBounded() {
        ValueType shapes = ((RecordType) TYPE).fields().get(8).type();
        assertThatThrownBy(() -> ValueText.parse(shapes, "[Ring(inside=".repeat(10_000)))
                .hasMessageContaining("limit=64");
    }

    @Test
    void briefStopsEarly() {
        Sample sample = sample("x".repeat(1000));
        assertThat(ValueText.brief(TYPE, sample, 200))
                .isEqualTo(ValueText.plain(TYPE, sample).substring(0, 200) + "…");
        assertThat(ValueText.brief(TYPE, sample, 2000)).isEqualTo(ValueText.plain(TYPE, sample));
    }

    private static Sample sample(String key) {
        return new Sample(
                (byte) 1,
                2,
                3,
                4,
                'c',
                Entity.NONE,
                Map.of(key, (short) 5),
                Set.of(true),
                List.of(new Ring(List.of(Plain.DOT))));
    }

    sealed interface Shape {}

    record Ring(List<Shape> inside) implements Shape {}

    enum Plain implements Shape {
        DOT,
        DASH
    }

    @Component
    record Sample(
            byte small,
            long large,
            float single,
            double real,
            char letter,
            Entity link,
            Map<String, Short> counts,
            Set<Boolean> flags,
            List<Shape> shapes) {}
}
