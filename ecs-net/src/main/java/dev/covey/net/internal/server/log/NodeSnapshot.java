package dev.covey.net.internal.server.log;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.server.player.PlayerLedger;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The bytes of a node's state: the part about the log, the part about the players, and a save. */
public final class NodeSnapshot {
    private static final int MAGIC = 0x4c766f43; // "CovL"
    private static final int VERSION = 1;

    final byte[] log;
    final byte[] players;
    private final byte[] whole;
    private final int saveBytes;

    private NodeSnapshot(byte[] log, byte[] players, byte[] whole, int saveBytes) {
        this.log = log;
        this.players = players;
        this.whole = whole;
        this.saveBytes = saveBytes;
    }

    public static NodeSnapshot decode(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        if (in.readInt() != MAGIC) {
            throw new FormatException(
                    "This is not the snapshot of a logged server. Load a plain save with Saves, before LoggedServer.of.");
        }
        LogEntry.requireVersion("snapshot", in.readUnsigned(), VERSION);
        byte[] log = in.readBytes();
        byte[] players = in.readBytes();
        if (in.readLong() != header(log, players).digest()) {
            throw new FormatException("This snapshot is damaged: the checksum of its players differs.");
        }
        return new NodeSnapshot(log, players, bytes, in.remaining());
    }

    static byte[] encode(byte[] log, byte[] players, Snapshot world) {
        ByteWriter header = header(log, players);
        header.writeLong(header.digest());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(header.toByteArray(), 0, header.size());
        Saves.write(world, out);
        return out.toByteArray();
    }

    static ByteWriter header(byte[] log, byte[] players) {
        ByteWriter out = new ByteWriter();
        out.writeInt(MAGIC);
        out.writeUnsigned(VERSION);
        out.writeBytes(log);
        out.writeBytes(players);
        return out;
    }

    public List<String> differences(NodeSnapshot other, int limit) {
        List<String> found = new ArrayList<>();
        SaveContents.read(save(), LoadOptions.defaults())
                .differences(SaveContents.read(other.save(), LoadOptions.defaults()), limit)
                .forEach(difference -> found.add(difference.toString()));
        if (!Arrays.equals(log, other.log)) {
            found.add("the place in the log");
        }
        Map<Integer, byte[]> ours = PlayerLedger.readPlayers(new ByteReader(players));
        Map<Integer, byte[]> theirs = PlayerLedger.readPlayers(new ByteReader(other.players));
        int before = found.size();
        for (int number = 0; number < Inputs.MAX_PLAYERS; number++) {
            if (!Arrays.equals(ours.get(number), theirs.get(number))) {
                found.add("the session or the waiting messages of player " + number);
            }
        }
        if (found.size() == before && !Arrays.equals(players, other.players)) {
            found.add("the table of players");
        }
        return List.copyOf(found.subList(0, Math.min(limit, found.size())));
    }

    InputStream save() {
        return new ByteArrayInputStream(whole, whole.length - saveBytes, saveBytes);
    }
}
