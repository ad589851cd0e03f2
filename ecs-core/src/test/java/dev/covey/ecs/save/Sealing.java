package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.format.FileKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** Makes files whose checksums are right and whose contents are not. */
final class Sealing {
    private Sealing() {}

    static byte[] bytesOf(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    /** Loads a save of one app into another, and returns that. */
    static App load(App reader, App writer) {
        Saves.load(reader, new ByteArrayInputStream(bytesOf(writer)));
        return reader;
    }

    static byte[] bodyOf(byte[] file) {
        return Arrays.copyOfRange(file, FileKind.HEADER_BYTES + 8, file.length - 4);
    }

    static byte[] seal(FileKind kind, byte[] body) throws IOException {
        ByteWriter block = new ByteWriter();
        block.append(body.length).put(body);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        kind.write(block, out);
        return out.toByteArray();
    }

    /** Returns a body with one byte replaced by a number of any size. */
    static byte[] splice(byte[] body, int at, long number) {
        ByteWriter out = new ByteWriter();
        out.append(at).put(body, 0, at);
        out.writeUnsigned(number);
        out.append(body.length - at - 1).put(body, at + 1, body.length - at - 1);
        return out.toByteArray();
    }
}
