package dev.covey.net.patch;

import dev.covey.ecs.error.CoveyException;

/** A refusal to make or apply a patch. The call has returned nothing, and has left nothing on disk. */
public final class PatchException extends CoveyException {
    private static final long serialVersionUID = 1L;

    private final Kind kind;
    private final Stage stage;
    private final Field field;
    private final long value;
    private final long limit;

    /** Creates a refusal, whose message is the explanation and then the other arguments. */
    public PatchException(Kind kind, Stage stage, Field field, long value, long limit, String explanation) {
        super(explanation + " (kind=" + kind + " stage=" + stage + " field=" + field + " value=" + value + " limit="
                + limit + ")");
        this.kind = kind;
        this.stage = stage;
        this.field = field;
        this.value = value;
        this.limit = limit;
    }

    /** Returns why the call was refused. */
    public Kind kind() {
        return kind;
    }

    /** Returns how far the call had come. */
    public Stage stage() {
        return stage;
    }

    /** Returns the limit that was passed, or the part of the patch that is wrong. */
    public Field field() {
        return field;
    }

    /** Returns what was found. For a budget, that is what was used so far plus what was asked for. */
    public long value() {
        return value;
    }

    /** Returns the bound that the value broke, or what it should have been. */
    public long limit() {
        return limit;
    }

    /** Why a call was refused. */
    public enum Kind {
        /** One of the {@link PatchLimits} would be passed. */
        OVER_LIMIT,
        /** The patch is cut short, damaged or malformed. */
        CORRUPT,
        /** An {@link Update} was made from another base. */
        WRONG_BASE,
        /** The limits allow more than the heap has free. The value is the need in bytes, and the limit the heap's size. */
        OUT_OF_MEMORY
    }

    /** The phases of a call. Making runs the first four, and applying the first and the rest. */
    public enum Stage {
        /** Checking the sizes of the inputs. */
        INPUT,
        /** Sorting the old file's suffixes. */
        SORT,
        /** Finding the new file's bytes in the old. */
        MATCH,
        /** Compressing the three blocks. */
        COMPRESS,
        /** Reading the header. */
        HEADER,
        /** Checking the control instructions. */
        CONTROL,
        /** Writing the result. */
        EXPAND,
        /** Comparing an update's hashes. */
        VERIFY
    }

    /** The limits, and then the parts of a patch. */
    public enum Field {
        /** {@link PatchLimits#oldBytes}. */
        OLD_BYTES,
        /** {@link PatchLimits#newBytes}, or the length that the header gives. */
        NEW_BYTES,
        /** {@link PatchLimits#patchBytes}, or the length of a patch that is too short. */
        PATCH_BYTES,
        /** {@link PatchLimits#decompressedBytes}. */
        DECOMPRESSED_BYTES,
        /** {@link PatchLimits#instructions}. */
        INSTRUCTIONS,
        /** {@link PatchLimits#sortWork}. */
        SORT_WORK,
        /** {@link PatchLimits#matchWork}. */
        MATCH_WORK,
        /** The first eight bytes, as a big-endian number. */
        MAGIC,
        /** The block of instructions. */
        CONTROL_BLOCK,
        /** The block of differences from old bytes. */
        DIFF_BLOCK,
        /** The block of new bytes. */
        EXTRA_BLOCK,
        /** How many bytes an instruction takes from the diff block. */
        DIFF_LENGTH,
        /** How many bytes an instruction takes from the extra block. */
        EXTRA_LENGTH,
        /** How far an instruction moves in the old file. */
        SEEK,
        /** The hash of an update's base. Value and limit are the first 64 bits of the one found and the one expected. */
        BASE_HASH,
        /** The hash of an update's result, with value and limit as for the base. */
        RESULT_HASH
    }
}
