package dev.covey.net.internal.patch;

import dev.covey.net.patch.Fingerprint;
import dev.covey.net.patch.PatchException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import dev.covey.net.patch.PatchException.Stage;
import dev.covey.net.patch.PatchLimits;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * What an {@code Update} holds, with its bytes. Nothing changes the body, and nothing is returned that misses its hash.
 *
 * @param base the hash of what a patch applies to, or of no bytes for a whole result
 * @param body the patch, or the whole result
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record UpdateData(boolean isPatch, Fingerprint base, Fingerprint result, byte[] body) {
    /** The size of the magic number and the two hashes. */
    public static final int HEADER_BYTES = Long.BYTES + 2 * Fingerprint.BYTES;

    private static final long PATCH_MAGIC = 0x434f_5645_5950_5431L; // "COVEYPT1"
    private static final long WHOLE_MAGIC = 0x434f_5645_5957_4831L; // "COVEYWH1"
    private static final Fingerprint NOTHING = Fingerprint.of(new byte[0]);

    /** Makes a patch, or throws a {@link PatchException} if a budget runs out or it would be longer than the result. */
    public static UpdateData patch(byte[] base, byte[] result, PatchLimits limits) {
        PatchLimits shorter = limits.withPatchBytes(Math.min(limits.patchBytes(), Math.max(1, result.length)));
        byte[] patch = PatchEncoder.encode(base, result, PatchBudget.toMake(base.length, result.length, shorter));
        return new UpdateData(true, Fingerprint.of(base), Fingerprint.of(result), patch);
    }

    public byte[] applyTo(byte[] held, PatchLimits limits) {
        return verified(isPatch ? patched(held, limits) : copied(limits));
    }

    public static UpdateData fromBytes(byte[] bytes) {
        if (bytes.length < HEADER_BYTES) {
            throw PatchErrors.corrupt(
                    Stage.HEADER,
                    Field.PATCH_BYTES,
                    bytes.length,
                    HEADER_BYTES,
                    "it is shorter than an update's header");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        long magic = in.getLong();
        if (magic != PATCH_MAGIC && magic != WHOLE_MAGIC) {
            throw PatchErrors.corrupt(
                    Stage.HEADER, Field.MAGIC, magic, PATCH_MAGIC, "it does not start as an update does");
        }
        Fingerprint base = fingerprint(in);
        Fingerprint result = fingerprint(in);
        if (magic == WHOLE_MAGIC && !base.equals(NOTHING)) {
            throw PatchErrors.corrupt(
                    Stage.HEADER, Field.BASE_HASH, prefix(base), prefix(NOTHING), "a whole result names a base");
        }
        return new UpdateData(
                magic == PATCH_MAGIC, base, result, Arrays.copyOfRange(bytes, HEADER_BYTES, bytes.length));
    }

    /** Holds a whole result without copying it. The caller leaves the array alone. */
    public static UpdateData wrapping(byte[] result) {
        return new UpdateData(false, NOTHING, Fingerprint.of(result), result);
    }

    /** Applies the update in a file, whose size the caller has checked. A whole result is in memory only once. */
    public static byte[] applyFile(InputFile file, byte[] held, PatchLimits limits) {
        UpdateData header = fromBytes(file.read(Field.PATCH_BYTES, 0, Math.min(file.size(), HEADER_BYTES)));
        byte[] body = file.read(Field.PATCH_BYTES, HEADER_BYTES, file.size());
        return header.isPatch
                ? new UpdateData(true, header.base, header.result, body).applyTo(held, limits)
                : header.verified(body);
    }

    public byte[] toBytes() {
        return ByteBuffer.allocate(HEADER_BYTES + body.length)
                .put(header())
                .put(body)
                .array();
    }

    public void writeTo(Path file) {
        OutputFile.replace(file, header(), body);
    }

    private byte[] header() {
        return ByteBuffer.allocate(HEADER_BYTES)
                .putLong(isPatch ? PATCH_MAGIC : WHOLE_MAGIC)
                .put(base.toBytes())
                .put(result.toBytes())
                .array();
    }

    private byte[] verified(byte[] bytes) {
        Fingerprint found = Fingerprint.of(bytes);
        if (!found.equals(result)) {
            throw PatchErrors.corrupt(
                    Stage.VERIFY, Field.RESULT_HASH, prefix(found), prefix(result), "its result has the wrong hash");
        }
        return bytes;
    }

    private byte[] patched(byte[] held, PatchLimits limits) {
        PatchBudget budget = PatchBudget.toApply(held.length, body.length, limits);
        Fingerprint found = Fingerprint.of(held);
        if (!found.equals(base)) {
            throw new PatchException(
                    Kind.WRONG_BASE,
                    Stage.VERIFY,
                    Field.BASE_HASH,
                    prefix(found),
                    prefix(base),
                    "The patch is for the base " + base + ", not " + found + ". Ask for the whole instead.");
        }
        return new PatchDecoder(held, body, budget).toBytes();
    }

    private byte[] copied(PatchLimits limits) {
        new PatchBudget(limits).newBytes.reserve(body.length, Stage.INPUT);
        return body.clone();
    }

    private static Fingerprint fingerprint(ByteBuffer in) {
        byte[] hash = new byte[Fingerprint.BYTES];
        in.get(hash);
        return Fingerprint.fromBytes(hash);
    }

    private static long prefix(Fingerprint hash) {
        return ByteBuffer.wrap(hash.toBytes()).getLong();
    }
}
