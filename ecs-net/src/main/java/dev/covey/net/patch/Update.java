package dev.covey.net.patch;

import dev.covey.net.internal.patch.UpdateData;
import dev.covey.net.patch.PatchException.Kind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A patch with the hashes of its base and its result, or else the whole result with its hash. Applying one gives exactly
 * what its maker had, or a {@link PatchException}. The hashes find mistakes and damage; they do not say who the maker was.
 *
 * <p>It never changes, so any thread may use it. Make and apply it off the game thread.
 */
public final class Update {

    private final UpdateData data;
    private final @Nullable PatchException refusal;

    private Update(UpdateData data, @Nullable PatchException refusal) {
        this.data = data;
        this.refusal = refusal;
    }

    /** Does what {@link #between(byte[], byte[], PatchLimits)} does, under {@link PatchLimits#forMaking}. */
    public static Update between(byte[] base, byte[] result) {
        return between(base, result, PatchLimits.forMaking());
    }

    /** Makes a patch, or holds the whole result if a budget runs out or the patch would be longer than that. */
    public static Update between(byte[] base, byte[] result, PatchLimits limits) {
        try {
            return new Update(UpdateData.patch(base, result, limits), null);
        } catch (PatchException refusal) {
            return whole(result, refusal);
        }
    }

    /** Holds a copy of the whole result, for a receiver that has no base or an unknown one. */
    public static Update whole(byte[] result) {
        return whole(result, null);
    }

    private static Update whole(byte[] result, @Nullable PatchException refusal) {
        return new Update(UpdateData.wrapping(result.clone()), refusal);
    }

    /** Reads what {@link #toBytes} gave. It checks the header, and leaves the rest to {@link #applyTo}. */
    public static Update fromBytes(byte[] bytes) {
        return new Update(UpdateData.fromBytes(bytes), null);
    }

    /** Returns the update, to be sent or stored. */
    public byte[] toBytes() {
        return data.toBytes();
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
        return data.applyTo(held, limits);
    }

    /** Tells whether this is a patch, and not the whole result. */
    public boolean isPatch() {
        return data.isPatch();
    }

    /** Returns the hash of the base that a patch needs, and nothing for a whole result. */
    public Optional<Fingerprint> base() {
        return data.isPatch() ? Optional.of(data.base()) : Optional.empty();
    }

    /** Returns the hash of the result. */
    public Fingerprint result() {
        return data.result();
    }

    /** Returns why {@link #between} fell back on the whole result. It is not among the update's bytes. */
    public Optional<PatchException> refusal() {
        return Optional.ofNullable(refusal);
    }
}
