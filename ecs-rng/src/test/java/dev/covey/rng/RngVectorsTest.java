package dev.covey.rng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.RecordType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs every row on plain generators, and again on generators that live in a world's columns. */
class RngVectorsTest {
    private static final HexFormat HEX = HexFormat.of();

    private final World world = new App().world();
    private final Map<String, Supplier<Rng>> generators = new HashMap<>();
    private boolean stored;

    @ParameterizedTest
    @CsvSource({
        "wyrand.tsv,false",
        "chacha8.tsv,false",
        "children.tsv,false",
        "bevy_setup.tsv,false",
        "wyrand.tsv,true",
        "chacha8.tsv,true",
        "children.tsv,true",
        "bevy_setup.tsv,true"
    })
    void followsEveryRow(String file, boolean inColumns) {
        stored = inColumns;
        for (String[] row : Vectors.rows(file)) {
            String result;
            try {
                result = row[3].equals("-") && change(row[0], row[1], row[2])
                        ? "-"
                        : draw(generators.get(row[0]).get(), row[1], row[2].split(","));
            } catch (IllegalArgumentException e) {
                result = "error";
            }
            assertThat(result).as(String.join(" ", row)).isEqualTo(row[3]);
        }
    }

    private boolean change(String name, String op, String argument) {
        Rng parent = op.startsWith("new_") ? null : generators.get(name).get();
        switch (op) {
            case "new_wyrand" -> keep(name, new WyRand(HexFormat.fromHexDigitsToLong(argument)));
            case "new_chacha8" -> keep(name, new ChaCha8(HEX.parseHex(argument)));
            case "derive_wyrand" -> keep(argument, RngComponent.from(parent));
            case "derive_chacha8" -> keep(argument, ChaChaRngComponent.from((SecureRng) parent));
            case "fork" -> keep(argument, fork(parent));
            case "copy" -> keep(argument, copy(parent));
            case "reseed" -> reseed(parent, argument);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void keep(String name, Rng generator) {
        if (!stored) {
            generators.put(name, () -> generator);
        } else if (generator instanceof SecureRng) {
            Entity entity = world.spawn(generator instanceof ChaCha8 plain ? asComponent(plain) : generator);
            generators.put(name, () -> world.query(Secure.class).get(entity).rng());
        } else {
            Entity entity = world.spawn(RngComponent.seeded(0));
            world.query(Fast.class)
                    .get(entity)
                    .rng()
                    .reseed(generator instanceof WyRand plain ? plain.state() : ((RngComponent) generator).state());
            generators.put(name, () -> world.query(Fast.class).get(entity).rng());
        }
    }

    private static Object asComponent(ChaCha8 plain) {
        return ((RecordType) World.typeOf(ChaChaRngComponent.class).valueType())
                .construct(IntStream.range(0, ChaCha8.STATE_WORDS)
                        .mapToObj(plain::word)
                        .toArray());
    }

    private static Rng fork(Rng parent) {
        if (parent instanceof SecureRng) {
            return parent instanceof ChaCha8 plain ? plain.fork() : ((ChaChaRngComponent) parent).fork();
        }
        return parent instanceof WyRand plain ? plain.fork() : ((RngComponent) parent).fork();
    }

    private static Rng copy(Rng parent) {
        if (parent instanceof SecureRng) {
            return (parent instanceof ChaCha8 plain ? plain : ((ChaChaRngComponent) parent).loaded()).copy();
        }
        return parent instanceof WyRand plain ? plain.copy() : WyRand.withState(((RngComponent) parent).state());
    }

    private static void reseed(Rng generator, String seed) {
        if (generator instanceof ChaCha8 plain) {
            plain.reseed(HEX.parseHex(seed));
        } else if (generator instanceof ChaChaRngComponent component) {
            component.reseed(HEX.parseHex(seed));
        } else if (generator instanceof WyRand plain) {
            plain.reseed(HexFormat.fromHexDigitsToLong(seed));
        } else {
            ((RngComponent) generator).reseed(HexFormat.fromHexDigitsToLong(seed));
        }
    }

    private static String draw(Rng rng, String op, String[] args) {
        return switch (op) {
            case "gen_u8" -> HEX.formatHex(bytes(rng, 1));
            case "gen_u16" ->
                HEX.toHexDigits(ByteBuffer.wrap(bytes(rng, 2))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getShort());
            case "gen_u32" -> HEX.toHexDigits(rng.nextInt());
            case "gen_u64" -> HEX.toHexDigits(rng.nextLong());
            case "fill_bytes" -> args[0].equals("0") ? "-" : HEX.formatHex(bytes(rng, Integer.parseInt(args[0])));
            case "bool" -> "" + rng.nextBoolean();
            case "f32" -> HEX.toHexDigits(Float.floatToIntBits(rng.nextFloat()));
            case "f64" -> HEX.toHexDigits(Double.doubleToLongBits(rng.nextDouble()));
            case "f32_normalized" -> HEX.toHexDigits(Float.floatToIntBits(rng.nextSignedFloat()));
            case "f64_normalized" -> HEX.toHexDigits(Double.doubleToLongBits(rng.nextSignedDouble()));
            case "i32" -> "" + rng.intBetween(Integer.parseInt(args[0]), Integer.parseInt(args[1]));
            case "i64" -> "" + rng.longBetween(Long.parseLong(args[0]), Long.parseLong(args[1]));
            case "u32" ->
                Integer.toUnsignedString(
                        unsigned(rng, Integer.parseUnsignedInt(args[0]), Integer.parseUnsignedInt(args[1])));
            case "u64", "usize", "index" ->
                Long.toUnsignedString(unsigned(rng, Long.parseUnsignedLong(args[0]), Long.parseUnsignedLong(args[1])));
            case "chance" -> "" + rng.chance(Double.parseDouble(args[0]));
            case "weighted_sample" ->
                text(rng
                        .weightedSample(
                                numbers(args[0].equals("-") ? 0 : args.length), item -> Double.parseDouble(args[item]))
                        .stream()
                        .toList());
            default -> text(pick(rng, op, numbers(Integer.parseInt(args[0])), Integer.parseInt(args[args.length - 1])));
        };
    }

    private static List<Integer> pick(Rng rng, String op, List<Integer> items, int count) {
        switch (op) {
            case "shuffle" -> rng.shuffle(items);
            case "partial_shuffle" -> rng.partialShuffle(items, count);
            default -> {
                return op.equals("sample") ? rng.sample(items).stream().toList() : rng.sampleMultiple(items, count);
            }
        }
        return items;
    }

    // Flipping the sign bit maps an unsigned range onto a signed one. The whole range is the raw draw in both.
    private static int unsigned(Rng rng, int lo, int hi) {
        int flip = lo == 0 && hi == -1 ? 0 : Integer.MIN_VALUE;
        return rng.intBetween(lo ^ Integer.MIN_VALUE, hi ^ Integer.MIN_VALUE) ^ flip;
    }

    private static long unsigned(Rng rng, long lo, long hi) {
        long flip = lo == 0 && hi == -1 ? 0 : Long.MIN_VALUE;
        return rng.longBetween(lo ^ Long.MIN_VALUE, hi ^ Long.MIN_VALUE) ^ flip;
    }

    private static byte[] bytes(Rng rng, int count) {
        byte[] bytes = new byte[count];
        rng.nextBytes(bytes);
        return bytes;
    }

    private static List<Integer> numbers(int count) {
        return new ArrayList<>(IntStream.range(0, count).boxed().toList());
    }

    private static String text(List<Integer> items) {
        return items.isEmpty() ? "-" : items.stream().map(Object::toString).collect(Collectors.joining(","));
    }

    @QueryData
    interface Fast {
        RngComponent rng();
    }

    @QueryData
    interface Secure {
        ChaChaRngComponent rng();
    }
}
