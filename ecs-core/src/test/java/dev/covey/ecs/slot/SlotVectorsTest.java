package dev.covey.ecs.slot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlotVectorsTest {
    private SlotAllocator allocator;

    @Test
    void keysPackAndUnpack() throws IOException {
        for (String[] row : rows("keys.tsv")) {
            SlotKey key = SlotKey.decode(Long.parseUnsignedLong(row[0], 16));
            assertThat(key).hasToString(row[1] + ":" + row[2]);
            assertThat(key.encode()).isEqualTo(Long.parseLong(row[3], 16));
            assertThat(key.ungenerational().encode()).isEqualTo(Long.parseLong(row[4], 16));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"allocator_lifo.tsv", "allocator_fifo.tsv", "allocator_wrap.tsv"})
    void allocatorFollowsEveryRow(String file) throws IOException {
        for (String[] row : rows(file)) {
            String result = apply(row[0], row[1]);
            assertThat(List.of(result, "" + allocator.size(), "" + allocator.indexSpace()))
                    .as(String.join(" ", row))
                    .containsExactly(row[2], row[3], row[4]);
        }
    }

    @Property
    void keysAreOrderedAsTheirEncodings(@ForAll long left, @ForAll long right) {
        SlotKey one = SlotKey.decode(left);
        SlotKey other = SlotKey.decode(right);
        assertThat(one.compareTo(other)).isEqualTo(Long.compare(left << 16 >>> 16, right << 16 >>> 16));
        assertThat(one.sameOccupant(other)).isEqualTo(left << 16 == right << 16);
    }

    @Test
    void encodedCallsAgreeWithKeys() {
        SlotAllocator slots = new SlotAllocator(ReusePolicy.LIFO, 4);
        long first = slots.allocEncoded();
        assertThat(slots.isLive(first)).isTrue();
        assertThat(slots.free(first)).isTrue();
        assertThat(slots.free(first)).isFalse();
        assertThat(slots.alloc()).isEqualTo(new SlotKey(0, 1));
        assertThat(slots.isLive(first)).isFalse();
        assertThat(slots.allocEncoded()).isEqualTo(new SlotKey(1, 0).encode());
    }

    @Test
    void refusesWhatDoesNotFit() {
        assertThatThrownBy(() -> new SlotKey(0, 65_536)).hasMessageContaining("generation=65536");
        assertThatThrownBy(() -> new SlotAllocator(ReusePolicy.FIFO, -1)).hasMessageContaining("capacity=-1");
    }

    private String apply(String op, String argument) {
        switch (op) {
            case "new" -> allocator = new SlotAllocator(ReusePolicy.valueOf(argument.toUpperCase(Locale.ROOT)));
            case "clear" -> allocator.clear();
            default -> {
                return ask(op, argument).toString();
            }
        }
        return "-";
    }

    private Object ask(String op, String argument) {
        return switch (op) {
            case "alloc" -> allocator.alloc();
            case "free" -> allocator.free(key(argument));
            case "is_live" -> allocator.isLive(key(argument));
            case "is_occupied" -> allocator.isOccupied(Integer.parseUnsignedInt(argument));
            case "key" ->
                allocator
                        .key(Integer.parseUnsignedInt(argument))
                        .map(SlotKey::toString)
                        .orElse("-");
            case "iter" ->
                allocator.size() == 0 ? "-" : live().map(SlotKey::toString).collect(Collectors.joining(","));
            case "digest" ->
                HexFormat.of()
                        .toHexDigits(live().mapToLong(key -> mix(key.encode())).sum() ^ mix(allocator.size()));
            case "cycle" -> cycle(Integer.parseInt(argument));
            default -> throw new AssertionError(op);
        };
    }

    private SlotKey cycle(int times) {
        SlotKey last = null;
        for (int i = 0; i < times; i++) {
            last = allocator.alloc();
            allocator.free(last);
        }
        return last;
    }

    private Stream<SlotKey> live() {
        return StreamSupport.stream(allocator.spliterator(), false);
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong(); // Its first output is SplitMix64's mix of the seed.
    }

    private static SlotKey key(String text) {
        String[] parts = text.split(":");
        return new SlotKey(Integer.parseUnsignedInt(parts[0]), Integer.parseInt(parts[1]));
    }

    private static List<String[]> rows(String file) throws IOException {
        try (InputStream in = SlotVectorsTest.class.getResourceAsStream("/vectors/slots/" + file)) {
            List<String[]> rows = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .toList();
            assertThat(rows).hasSizeGreaterThan(50);
            return rows;
        }
    }
}
