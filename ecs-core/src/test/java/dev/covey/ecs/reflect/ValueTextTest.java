package dev.covey.ecs.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.fixture.Position;
import java.util.BitSet;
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
    void parseReadsWhatPlainAndJsonWrote(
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
        assertThat(ValueText.parse(TYPE, ValueText.json(TYPE, value))).isEqualTo(value);
        // On its own a field need not start with a brace, which is how a record shows that it is JSON.
        Object[] parts = ((RecordType) TYPE).deconstruct(value);
        for (int i = 0; i < parts.length; i++) {
            ValueType field = ((RecordType) TYPE).fields().get(i).type();
            assertThat(ValueText.parse(field, ValueText.json(field, parts[i]))).isEqualTo(parts[i]);
        }
    }

    @Test
    void jsonHoldsWhatPlainTextCannot() {
        ValueType type = World.typeOf(Awkward.class).valueType();
        Object value = type.freeze(new Awkward(
                Double.NEGATIVE_INFINITY, Plain.DASH, Map.of(List.of(1, 2), 3), BitSet.valueOf(new long[] {5})));
        assertThat(ValueText.parse(type, ValueText.json(type, value))).isEqualTo(value);
        assertThatThrownBy(() -> ValueText.parse(type, "{\"bits\": \"zz\"}")).hasMessageContaining("in hexadecimal");
        assertThatThrownBy(() -> ValueText.parse(type, "{\"bits\": \"ff\"}")).hasMessageContaining("that the codec of");
    }

    @Test
    void jsonKeysComeInAnyOrderAndOnceEach() {
        ValueType type = World.typeOf(Position.class).valueType();
        assertThat(ValueText.parse(type, " {\"y\":2,\n\"x\":1 } ")).isEqualTo(new Position(1, 2));
        assertThatThrownBy(() -> ValueText.parse(type, "{\"y\": 2}")).hasMessageContaining("the field x");
        assertThatThrownBy(() -> ValueText.parse(type, "{\"y\": 2, \"y\": 2}")).hasMessageStartingWith("Expected x");
    }

    @Property(tries = 500)
    void damagedTextIsReadOrRefusedWithAReason(
            @ForAll int at, @ForAll char unit, @ForAll boolean cut, @ForAll boolean json) {
        Sample sample = sample("a\nb");
        StringBuilder text = new StringBuilder(json ? ValueText.json(TYPE, sample) : ValueText.plain(TYPE, sample));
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
        String ring = "[{\"" + Ring.class.getCanonicalName() + "\": {\"inside\": ";
        assertThatThrownBy(() -> ValueText.parse(shapes, ring.repeat(10_000))).hasMessageContaining("limit=64");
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

    @Component
    record Awkward(
            double endless,
            Plain plain,
            Map<List<Integer>, Integer> byList,
            @UseCodec(BitsCodec.class) BitSet bits) {}

    static final class BitsCodec implements Codec<BitSet> {
        @Override
        public void write(BitSet value, ByteWriter out) {
            out.writeBytes(value.toByteArray());
        }

        @Override
        public BitSet read(ByteReader in) {
            return BitSet.valueOf(in.readBytes());
        }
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
