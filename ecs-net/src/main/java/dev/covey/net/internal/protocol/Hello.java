package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.base.Text;
import dev.covey.net.internal.schema.Control;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A client's first message.
 *
 * @param types the client's {@link Schema#describe}
 */
public record Hello(String gameVersion, String token, Map<String, List<String>> types) {
    public static final int MAX_BYTES = 512 << 10;
    public static final int MAX_TOKEN_CHARS = 8192;

    public static Hello decode(byte[] message) {
        ByteReader in = new ByteReader(message);
        in.readBelow(Control.GREETING + 1, "the first message's kind");
        String gameVersion = in.readString();
        String token = in.readString();
        BitReader.below(token.length(), MAX_TOKEN_CHARS + 1, "a token's length");
        Map<String, List<String>> types = new TreeMap<>();
        for (int left = in.readCount("types"); left > 0; left--) {
            types.put(in.readString(), readStrings(in));
        }
        in.requireEnd();
        return new Hello(gameVersion, token, types);
    }

    public byte[] encode() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(Control.GREETING);
        out.writeString(gameVersion);
        out.writeString(token);
        out.writeUnsigned(types.size());
        types.forEach((name, lines) -> {
            out.writeString(name);
            writeStrings(lines, out);
        });
        return out.toByteArray();
    }

    /** Returns why a server with this version and these types cannot talk to the client, or null if it can. */
    public @Nullable String conflictWith(String serverVersion, Map<String, List<String>> serverTypes) {
        if (!gameVersion.equals(serverVersion)) {
            return "The game versions differ: client=\"" + Text.printable(gameVersion) + "\" server=\"" + serverVersion
                    + "\". Update the game.";
        }
        for (Map.Entry<String, List<String>> type : serverTypes.entrySet()) {
            List<String> ours = type.getValue();
            List<String> theirs = types.getOrDefault(type.getKey(), ours);
            int line = Arrays.mismatch(ours.toArray(), theirs.toArray());
            if (line >= 0) {
                return type.getKey() + " differs: the server has " + lineOf(ours, line) + ", and the client has "
                        + Text.printable(lineOf(theirs, line)) + ". Build both from the same source.";
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return "Hello";
    }

    static void writeStrings(List<String> strings, ByteWriter out) {
        out.writeUnsigned(strings.size());
        strings.forEach(out::writeString);
    }

    static List<String> readStrings(ByteReader in) {
        List<String> strings = new ArrayList<>();
        for (int left = in.readCount("strings"); left > 0; left--) {
            strings.add(in.readString());
        }
        return strings;
    }

    private static String lineOf(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "no more fields";
    }
}
