package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.world.HostedWorlds;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes the messages of the log, and applies them. Each starts with its kind. */
final class LogMessages {
    private static final int BUILD = 0;
    private static final int OPEN = 1;
    private static final int ENTRY = 2;
    private static final int CHECK = 3;
    private static final int KINDS = 4;
    private static final int PART_BYTES = 60 << 10;

    private final HostedWorlds worlds;
    // Not in snapshots: no leader takes one amid its own parts, and the next leader starts again from the first.
    private ByteArrayOutputStream opening = new ByteArrayOutputStream();

    LogMessages(HostedWorlds worlds) {
        this.worlds = worlds;
    }

    static byte[] build(String id) {
        return start(BUILD, id).toByteArray();
    }

    /** Returns a world's first state, in parts. */
    static List<byte[]> open(String world, byte[] state) {
        List<byte[]> parts = new ArrayList<>();
        for (int from = 0; from < state.length; from += PART_BYTES) {
            ByteWriter out = start(OPEN, world);
            out.writeUnsigned(from);
            out.writeUnsigned(state.length);
            out.writeBytes(Arrays.copyOfRange(state, from, from + Math.min(PART_BYTES, state.length - from)));
            parts.add(out.toByteArray());
        }
        return parts;
    }

    static byte[] entry(String world, byte[] entry) {
        ByteWriter out = start(ENTRY, world);
        out.writeBytes(entry);
        return out.toByteArray();
    }

    static byte[] check() {
        return start(CHECK, "").toByteArray();
    }

    void apply(byte[] message, long position) {
        ByteReader in = new ByteReader(message);
        int kind = in.readBelow(KINDS, "the kind of message");
        String name = in.readString();
        switch (kind) {
            case BUILD -> worlds.putInForce(name);
            case OPEN -> addPart(name, in.readUnsigned(), in.readUnsigned(), in.readBytes());
            case ENTRY -> worlds.apply(name, in.readBytes());
            default -> worlds.check(position);
        }
    }

    private void addPart(String world, long offset, long length, byte[] part) {
        if (offset == 0) {
            opening.reset();
        }
        if (offset == opening.size()) {
            opening.writeBytes(part);
            if (opening.size() == length) {
                worlds.open(world, opening.toByteArray());
                opening = new ByteArrayOutputStream();
            }
        }
    }

    private static ByteWriter start(int kind, String name) {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(kind);
        out.writeString(name);
        return out;
    }
}
