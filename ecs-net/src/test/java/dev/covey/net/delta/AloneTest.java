package dev.covey.net.delta;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.ecs.slot.SlotAllocator;
import dev.covey.ecs.slot.SlotKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** The three parts with no ECS: a slot allocator's keys are mirrored by packets that are plain objects. */
class AloneTest {
    @Property(tries = 100, shrinking = ShrinkingMode.OFF)
    void aMirrorHoldsOnlyTrueValuesAndEndsExact(@ForAll long seed) {
        assertThat(run(seed, SlotKey::encode)).isNull();
    }

    @Test
    void withoutTheGenerationsTheSameRunsFail() {
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> run(seed, key -> key.ungenerational().encode())))
                .allMatch(fault -> fault != null && fault.contains("another's value"));
    }

    /** Returns the first fault, or null. */
    private static String run(long seed, ToLongFunction<SlotKey> onWire) {
        SplittableRandom random = new SplittableRandom(seed);
        SlotAllocator slots = new SlotAllocator(ReusePolicy.LIFO);
        Map<Long, Value> world = new HashMap<>();
        DeltaBaseline baseline = new DeltaBaseline();
        DeltaMirror<Value> mirror = new DeltaMirror<>(key -> {});
        List<Packet> packets = new ArrayList<>();
        List<Long> acknowledgements = new ArrayList<>();
        for (long revision = 0; revision < 400; revision++) {
            for (int change = 0; revision < 300 && change < 2; change++) {
                SlotKey key = slots.key(random.nextInt(20)).orElseGet(slots::alloc);
                if (random.nextInt(3) == 0) {
                    slots.free(key);
                    world.remove(onWire.applyAsLong(key));
                    baseline.hide(onWire.applyAsLong(key));
                } else {
                    world.put(onWire.applyAsLong(key), new Value(key, revision));
                    baseline.show(onWire.applyAsLong(key));
                }
            }
            packets.add(write(baseline, world, revision));
            for (Packet packet : arrivals(packets, random)) {
                read(mirror, packet, acknowledgements);
            }
            arrivals(acknowledgements, random).forEach(baseline::acknowledgePacket);
            for (SlotKey live : slots) {
                Value held = mirror.get(onWire.applyAsLong(live));
                if (held != null && !held.of().equals(live)) {
                    return live + " has another's value in revision " + revision;
                }
            }
        }
        boolean exact = mirror.verify(baseline.digest())
                && world.entrySet().stream().allMatch(entry -> entry.getValue().equals(mirror.get(entry.getKey())));
        return exact ? null : "the mirror does not end exact";
    }

    // snippet: alone
    private static Packet write(DeltaBaseline baseline, Map<Long, Value> world, long revision) {
        Packet packet = new Packet(revision, new HashMap<>(), new ArrayList<>());
        for (int handle = 0; handle < baseline.handleSpace(); handle++) {
            long key = baseline.key(handle);
            if (baseline.isLeaving(handle)) {
                packet.left().add(key);
                baseline.addToPacket(handle);
            } else if (baseline.handleOf(key) == handle
                    && baseline.needsSending(handle, world.get(key).changedRevision())) {
                packet.values().put(key, world.get(key));
                baseline.addToPacket(handle);
            }
        }
        baseline.endPacket(revision, revision); // One packet per revision, so the revision is also its number.
        return packet;
    }

    private static void read(DeltaMirror<Value> mirror, Packet packet, List<Long> acknowledgements) {
        if (mirror.admit(packet.revision())) {
            packet.left().forEach(key -> mirror.leave(key, packet.revision()));
            packet.values().forEach((key, value) -> mirror.enter(key, packet.revision(), value));
            acknowledgements.add(packet.revision()); // For baseline.acknowledgePacket.
        }
    }
    // snippet: end

    /** Loses, repeats and reorders what is on its way. */
    private static <T> List<T> arrivals(List<T> travelling, SplittableRandom random) {
        List<T> arrived = new ArrayList<>();
        travelling.removeIf(item -> {
            int fate = random.nextInt(10);
            if (fate < 3) {
                arrived.add(item);
            }
            return fate > 0 && fate < 4;
        });
        return arrived;
    }

    private record Value(SlotKey of, long changedRevision) {}

    private record Packet(long revision, Map<Long, Value> values, List<Long> left) {}
}
