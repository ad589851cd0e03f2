package dev.covey.net.internal.client;

import dev.covey.ecs.TickInput.PlayerInput;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.internal.protocol.InputBatch;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The player's inputs for the recent ticks, which are sent until they are acknowledged and used again by a re-run. */
final class InputLog {
    private static final int MAX_BATCH_BITS = 700 * Byte.SIZE;

    private final Map<Class<?>, PlayerInput> wanted = new LinkedHashMap<>();
    private final TreeMap<Long, Entry> byTick = new TreeMap<>();
    private final TreeMap<Long, Long> newestTickByDatagram = new TreeMap<>();
    private long acknowledgedTick = -1;

    boolean isEmpty() {
        return wanted.isEmpty();
    }

    /** Takes an input for the next tick that runs. */
    void give(Object value) {
        if (wanted.size() == InputBatch.MAX_TYPES && !wanted.containsKey(value.getClass())) {
            throw new LimitException(
                    "A client gives too many input types: limit=" + InputBatch.MAX_TYPES + ". Merge some.");
        }
        wanted.merge(value.getClass(), new PlayerInput(0, value), (earlier, later) -> later.withPressesOf(earlier));
    }

    /** Fixes a tick's inputs. */
    void seal(long tick, int player, Dictionary dictionary) {
        Entry previous = byTick.isEmpty() ? null : byTick.lastEntry().getValue();
        Entry entry = new Entry(new ArrayList<>(), new ArrayList<>());
        for (PlayerInput given : wanted.values()) {
            int index = entry.inputs().size();
            PlayerInput input = new PlayerInput(player, given.value());
            boolean same = previous != null
                    && index < previous.inputs().size()
                    && previous.inputs().get(index).equals(input);
            entry.inputs().add(input);
            entry.encoded()
                    .add(previous != null && same ? previous.encoded().get(index) : dictionary.encode(given.value()));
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

    void releasePresses() {
        wanted.replaceAll((type, input) -> input.released());
    }

    /** Returns the inputs of a tick, which are none if the clock jumped over it. */
    List<PlayerInput> at(long tick) {
        Entry entry = byTick.get(tick);
        return entry == null ? List.of() : entry.inputs();
    }

    /** Forgets the ticks, after the clock has jumped or the connection is a new one. What the player holds down stays. */
    void startOver() {
        byTick.clear();
        newestTickByDatagram.clear();
        acknowledgedTick = -1;
    }

    /** Writes the newest unacknowledged ticks that fit. */
    void write(BitWriter out) {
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

    void sent(long datagram) {
        if (!byTick.isEmpty()) {
            newestTickByDatagram.put(datagram, byTick.lastKey());
            newestTickByDatagram
                    .headMap(datagram - 2 * InputClock.MAX_LEAD_TICKS)
                    .clear();
        }
    }

    void acknowledged(long datagram) {
        acknowledgedTick = Math.max(acknowledgedTick, newestTickByDatagram.getOrDefault(datagram, -1L));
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

    private record Entry(List<PlayerInput> inputs, List<byte[]> encoded) {}
}
