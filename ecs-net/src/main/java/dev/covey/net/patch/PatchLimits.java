package dev.covey.net.patch;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.patch.PatchBudget;

/**
 * What one call may use. Each limit includes its end. None can be turned off: zero or less is a {@link
 * ConfigurationException}, as is a file size over 1 GiB. Work is counted in logical units, so the same inputs pass or fail
 * alike on every machine.
 *
 * @param oldBytes the length of the old file
 * @param newBytes the length of the new file
 * @param patchBytes the length of the patch, with its header
 * @param decompressedBytes the contents of the three blocks together: the new file's length, plus 24 per instruction
 * @param instructions the number of control instructions
 * @param sortWork a unit per symbol at each level of the suffix sort: between one and two per old byte. Applying uses none.
 * @param matchWork a unit per byte hashed or compared, and per comparison begun. Applying uses none.
 */
public record PatchLimits(
        int oldBytes,
        int newBytes,
        int patchBytes,
        long decompressedBytes,
        int instructions,
        long sortWork,
        long matchWork) {
    private static final int MIB = 1 << 20;

    /** Checks every limit. */
    public PatchLimits {
        check("oldBytes", oldBytes, PatchBudget.MAX_FILE_BYTES);
        check("newBytes", newBytes, PatchBudget.MAX_FILE_BYTES);
        check("patchBytes", patchBytes, PatchBudget.MAX_FILE_BYTES);
        check("decompressedBytes", decompressedBytes, Long.MAX_VALUE);
        check("instructions", instructions, Integer.MAX_VALUE);
        check("sortWork", sortWork, Long.MAX_VALUE);
        check("matchWork", matchWork, Long.MAX_VALUE);
    }

    /** Returns the defaults for making a patch, which suit files of up to 64 MiB. */
    public static PatchLimits forMaking() {
        return new PatchLimits(64 * MIB, 64 * MIB, 72 * MIB, 136L * MIB, 3 * MIB, 128L * MIB, 8192L * MIB);
    }

    /** Returns the defaults for applying a patch. They admit all that {@link #forMaking} does, and files of up to 96 MiB. */
    public static PatchLimits forApplying() {
        return new PatchLimits(96 * MIB, 96 * MIB, 104 * MIB, 192L * MIB, 4 * MIB, 128L * MIB, 8192L * MIB);
    }

    /** Returns these limits with another {@link #oldBytes}. */
    public PatchLimits withOldBytes(int limit) {
        return new PatchLimits(limit, newBytes, patchBytes, decompressedBytes, instructions, sortWork, matchWork);
    }

    /** Returns these limits with another {@link #newBytes}. */
    public PatchLimits withNewBytes(int limit) {
        return new PatchLimits(oldBytes, limit, patchBytes, decompressedBytes, instructions, sortWork, matchWork);
    }

    /** Returns these limits with another {@link #patchBytes}. */
    public PatchLimits withPatchBytes(int limit) {
        return new PatchLimits(oldBytes, newBytes, limit, decompressedBytes, instructions, sortWork, matchWork);
    }

    /** Returns these limits with another {@link #decompressedBytes}. */
    public PatchLimits withDecompressedBytes(long limit) {
        return new PatchLimits(oldBytes, newBytes, patchBytes, limit, instructions, sortWork, matchWork);
    }

    /** Returns these limits with another {@link #instructions}. */
    public PatchLimits withInstructions(int limit) {
        return new PatchLimits(oldBytes, newBytes, patchBytes, decompressedBytes, limit, sortWork, matchWork);
    }

    /** Returns these limits with another {@link #sortWork}. */
    public PatchLimits withSortWork(long limit) {
        return new PatchLimits(oldBytes, newBytes, patchBytes, decompressedBytes, instructions, limit, matchWork);
    }

    /** Returns these limits with another {@link #matchWork}. */
    public PatchLimits withMatchWork(long limit) {
        return new PatchLimits(oldBytes, newBytes, patchBytes, decompressedBytes, instructions, sortWork, limit);
    }

    /** Tells whether every patch made under the other limits applies under these. */
    boolean admits(PatchLimits making) {
        return oldBytes >= making.oldBytes
                && newBytes >= making.newBytes
                && patchBytes >= making.patchBytes
                && decompressedBytes >= making.decompressedBytes
                && instructions >= making.instructions;
    }

    private static void check(String name, long limit, long most) {
        if (limit < 1 || limit > most) {
            throw new ConfigurationException("The patch limit " + name + "=" + limit + " is not between 1 and " + most
                    + ". No value means unlimited.");
        }
    }
}
