package dev.covey.net.internal.client.predict;

import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.World;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.ViewDelay;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.client.decode.ServerTypes;
import dev.covey.net.internal.protocol.InputBatch;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.WorldStamp;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** The player's inputs for the recent ticks, which are sent until they are acknowledged and used again by a re-run. */
public final class InputLog {
    private static final int MAX_BATCH_BITS = 700 * Byte.SIZE;

    private final Map<TypeHandle<?>, PlayerInput> wanted = new LinkedHashMap<>();
    private final TreeMap<Long, Entry> byTick = new TreeMap<>();
    private final TreeMap<Long, Long> newestTickByDatagram = new TreeMap<>();
    private long acknowledgedTick = -1;

    public boolean isEmpty() {
        return wanted.isEmpty();
    }

    /** Takes an input for the next tick that runs. */
    public void give(Object value) {
        TypeHandle<?> type = World.handleOf(value.getClass());
        if (wanted.size() == InputBatch.MAX_TYPES && !wanted.containsKey(type)) {
            throw new LimitException(
                    "A client gives too many input types: limit=" + InputBatch.MAX_TYPES + ". Merge some.");
        }
        wanted.merge(type, new PlayerInput(0, value), (earlier, later) -> later.withPressesOf(earlier));
    }

    /** Fixes a tick's inputs. */
    public void seal(long tick, int player, ServerTypes serverTypes, long stamp) {
        Entry previous = byTick.isEmpty() ? null : byTick.lastEntry().getValue();
        Entry entry = new Entry(new ArrayList<>(), new ArrayList<>(), stamp);
        for (PlayerInput given : wanted.values()) {
            int index = entry.inputs().size();
            PlayerInput input = new PlayerInput(player, given.value());
            boolean same = previous != null
                    && previous.stamp() == stamp
                    && index < previous.inputs().size()
                    && isSame(previous.inputs().get(index), input);
            entry.inputs().add(input);
            entry.encoded()
                    .add(
                            previous != null && same
                                    ? previous.encoded().get(index)
                                    : serverTypes.encode(given.value(), stamp));
        }
        releasePresses();
        int bytes = entry.encoded().stream().mapToInt(each -> each.length).sum();
        if (bytes > EventType.MAX_INPUT_BYTES) {
            throw new LimitException("A tick's inputs are too large: bytes=" + bytes + " limit="
                    + EventType.MAX_INPUT_BYTES + ". Send the rest as a message.");
        }
        byTick.put(tick, entry);
        byTick.headMap(tick - 2 * InputClock.MAX_LEAD_TICKS).clear();
    }

    /** Takes the entities out of what the player holds down, as the server's world has been replaced. */
    public void forgetEntities() {
        wanted.replaceAll((type, input) -> new PlayerInput(0, WorldStamp.withoutEntities(input.value())));
    }

    public void releasePresses() {
        wanted.replaceAll((type, input) -> input.released());
    }

    /** Returns the inputs of a tick, which are none if the clock jumped over it. */
    List<PlayerInput> at(long tick) {
        Entry entry = byTick.isEmpty() ? null : byTick.get(tick);
        return entry == null ? List.of() : entry.inputs();
    }

    /** Returns whether a server that lacked the inputs of some ticks, and held those of the tick before, ran with the same ones. */
    boolean isSteady(long first, long last, long tickNanos) {
        if (last - first >= InputBatch.MAX_SILENCE_NANOS / tickNanos) {
            return false;
        }
        List<PlayerInput> held =
                controlsAt(first - 1).stream().map(PlayerInput::released).toList();
        return LongStream.rangeClosed(first, last)
                .allMatch(tick -> controlsAt(tick).equals(held));
    }

    // Equality alone overlooks the order of a linked set or map.
    private static boolean isSame(PlayerInput one, PlayerInput other) {
        return one.equals(other)
                && World.typeOf(one.value().getClass()).valueType().compare(one.value(), other.value()) == 0;
    }

    private List<PlayerInput> controlsAt(long tick) {
        return at(tick).stream()
                .filter(input -> !(input.value() instanceof ViewDelay))
                .toList();
    }

    /** Forgets the ticks, after the clock has jumped or the connection is a new one. What the player holds down stays. */
    public void startOver() {
        byTick.clear();
        newestTickByDatagram.clear();
        acknowledgedTick = -1;
    }

    /** Writes the newest unacknowledged ticks that fit. */
    public void write(BitWriter out) {
        List<Entry> batch = unacknowledged();
        int types = batch.isEmpty() ? 0 : batch.get(0).encoded().size();
        out.writeUnsigned(types);
        out.writeUnsigned(batch.size());
        out.writeGolomb(batch.isEmpty() ? 0 : byTick.lastKey() - batch.size() + 1, InputBatch.TICK_ORDER);
        for (int i = 0; i < batch.size(); i++) {
            for (int type = 0; type < types; type++) {
                byte[] bytes = batch.get(i).encoded().get(type);
                boolean differs = i == 0 || bytes != batch.get(i - 1).encoded().get(type);
                if (i > 0) {
                    out.writeBit(differs);
                }
                if (differs) {
                    out.writeBytes(bytes);
                }
            }
        }
    }

    public void sent(long datagram) {
        if (!byTick.isEmpty()) {
            newestTickByDatagram.put(datagram, byTick.lastKey());
            newestTickByDatagram
                    .headMap(datagram - 2 * InputClock.MAX_LEAD_TICKS)
                    .clear();
        }
    }

    public void acknowledged(long datagram) {
        if (!newestTickByDatagram.isEmpty()) {
            acknowledgedTick = Math.max(acknowledgedTick, newestTickByDatagram.getOrDefault(datagram, -1L));
        }
    }

    // A batch has one set of types, so it ends where the game gave a new one for the first time.
    private List<Entry> unacknowledged() {
        List<Entry> batch = new ArrayList<>();
        int bits = 0;
        for (Entry entry :
                byTick.tailMap(acknowledgedTick, false).descendingMap().values()) {
            Entry later = batch.isEmpty() ? null : batch.get(batch.size() - 1);
            if (batch.size() == InputBatch.MAX_TICKS
                    || (later != null
                            && later.encoded().size() != entry.encoded().size())) {
                break;
            }
            for (int type = 0; type < entry.encoded().size(); type++) {
                byte[] bytes = entry.encoded().get(type);
                bits += later != null && later.encoded().get(type) == bytes ? 1 : (bytes.length + 3) * Byte.SIZE;
            }
            if (bits > MAX_BATCH_BITS) {
                break;
            }
            batch.add(entry);
        }
        Collections.reverse(batch);
        return batch;
    }

    private record Entry(List<PlayerInput> inputs, List<byte[]> encoded, long stamp) {}
}
