package dev.covey.net.patch;

import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import dev.covey.net.patch.PatchException.Stage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A patch with the hashes of its base and its result, or else the whole result with its hash. Applying one gives exactly
 * what its maker had, or a {@link PatchException}. The hashes find mistakes and damage; they do not say who the maker was.
 *
 * <p>It never changes, so any thread may use it. Make and apply it off the game thread.
 */
public final class Update {
    /** How much longer {@link #toBytes} is than the patch or the whole result in it. */
    static final int HEADER_BYTES = Long.BYTES + 2 * Fingerprint.BYTES;

    private static final long PATCH_MAGIC = 0x434f_5645_5950_5431L; // "COVEYPT1"
    private static final long WHOLE_MAGIC = 0x434f_5645_5957_4831L; // "COVEYWH1"
    private static final Fingerprint NOTHING = Fingerprint.of(new byte[0]);

    private final boolean isPatch;
    private final Fingerprint base;
    private final Fingerprint result;
    private final byte[] body;
    private final @Nullable PatchException refusal;

    private Update(
            boolean isPatch, Fingerprint base, Fingerprint result, byte[] body, @Nullable PatchException refusal) {
        this.isPatch = isPatch;
        this.base = base;
        this.result = result;
        this.body = body;
        this.refusal = refusal;
    }

    /** Does what {@link #between(byte[], byte[], PatchLimits)} does, under {@link PatchLimits#forMaking}. */
    public static Update between(byte[] base, byte[] result) {
        return between(base, result, PatchLimits.forMaking());
    }

    /** Makes a patch, or holds the whole result if a budget runs out or the patch would be longer than that. */
    public static Update between(byte[] base, byte[] result, PatchLimits limits) {
        try {
            byte[] patch = Patches.make(
                    base, result, limits.withPatchBytes(Math.min(limits.patchBytes(), Math.max(1, result.length))));
            return new Update(true, Fingerprint.of(base), Fingerprint.of(result), patch, null);
        } catch (PatchException refusal) {
            return whole(result, refusal);
        }
    }

    /** Holds a copy of the whole result, for a receiver that has no base or an unknown one. */
    public static Update whole(byte[] result) {
        return whole(result, null);
    }

    private static Update whole(byte[] result, @Nullable PatchException refusal) {
        return new Update(false, NOTHING, Fingerprint.of(result), result.clone(), refusal);
    }

    /** Reads what {@link #toBytes} gave. It checks the header, and leaves the rest to {@link #applyTo}. */
    public static Update fromBytes(byte[] bytes) {
        if (bytes.length < HEADER_BYTES) {
            throw PatchException.corrupt(
                    Stage.HEADER,
                    Field.PATCH_BYTES,
                    bytes.length,
                    HEADER_BYTES,
                    "it is shorter than an update's header");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        long magic = in.getLong();
        if (magic != PATCH_MAGIC && magic != WHOLE_MAGIC) {
            throw PatchException.corrupt(
                    Stage.HEADER, Field.MAGIC, magic, PATCH_MAGIC, "it does not start as an update does");
        }
        Fingerprint base = fingerprint(in);
        Fingerprint result = fingerprint(in);
        if (magic == WHOLE_MAGIC && !base.equals(NOTHING)) {
            throw PatchException.corrupt(
                    Stage.HEADER, Field.BASE_HASH, base.prefix(), NOTHING.prefix(), "a whole result names a base");
        }
        return new Update(
                magic == PATCH_MAGIC, base, result, Arrays.copyOfRange(bytes, HEADER_BYTES, bytes.length), null);
    }

    /** Returns the update, to be sent or stored. */
    public byte[] toBytes() {
        return ByteBuffer.allocate(HEADER_BYTES + body.length)
                .putLong(isPatch ? PATCH_MAGIC : WHOLE_MAGIC)
                .put(base.toBytes())
                .put(result.toBytes())
                .put(body)
                .array();
    }

    /** Does what {@link #applyTo(byte[], PatchLimits)} does, under {@link PatchLimits#forApplying}. */
    public byte[] applyTo(byte[] held) {
        return applyTo(held, PatchLimits.forApplying());
    }

    /**
     * Returns the result. A whole one ignores the bytes held, which may be empty, and is bound by {@link
     * PatchLimits#newBytes} alone. After a refusal such as {@link Kind#WRONG_BASE}, ask the sender for a whole one.
     */
    public byte[] applyTo(byte[] held, PatchLimits limits) {
        byte[] bytes = isPatch ? patched(held, limits) : copied(limits);
        Fingerprint found = Fingerprint.of(bytes);
        if (!found.equals(result)) {
            throw PatchException.corrupt(
                    Stage.VERIFY, Field.RESULT_HASH, found.prefix(), result.prefix(), "its result has the wrong hash");
        }
        return bytes;
    }

    /** Tells whether this is a patch, and not the whole result. */
    public boolean isPatch() {
        return isPatch;
    }

    /** Returns the hash of the base that a patch needs, and nothing for a whole result. */
    public Optional<Fingerprint> base() {
        return isPatch ? Optional.of(base) : Optional.empty();
    }

    /** Returns the hash of the result. */
    public Fingerprint result() {
        return result;
    }

    /** Returns why {@link #between} fell back on the whole result. It is not among the update's bytes. */
    public Optional<PatchException> refusal() {
        return Optional.ofNullable(refusal);
    }

    private byte[] patched(byte[] held, PatchLimits limits) {
        Budget budget = Budget.toApply(held.length, body.length, limits);
        Fingerprint found = Fingerprint.of(held);
        if (!found.equals(base)) {
            throw new PatchException(
                    Kind.WRONG_BASE,
                    Stage.VERIFY,
                    Field.BASE_HASH,
                    found.prefix(),
                    base.prefix(),
                    "The patch is for the base " + base + ", not " + found + ". Ask for the whole instead.");
        }
        return new Decoder(held, body, budget).toBytes();
    }

    private byte[] copied(PatchLimits limits) {
        new Budget(limits).newBytes.reserve(body.length, Stage.INPUT);
        return body.clone();
    }

    private static Fingerprint fingerprint(ByteBuffer in) {
        byte[] hash = new byte[Fingerprint.BYTES];
        in.get(hash);
        return Fingerprint.fromBytes(hash);
    }
}
