package dev.covey.net.internal.autosave;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.net.internal.patch.FileErrors;
import dev.covey.net.internal.patch.InputFile;
import dev.covey.net.internal.patch.PatchBudget;
import dev.covey.net.internal.patch.UpdateData;
import dev.covey.net.patch.PatchException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import dev.covey.net.patch.PatchLimits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rebuilds saves from a folder's chains. */
public final class ChainReader {
    private final Path folder;
    private final ChainSettings settings;

    public ChainReader(Path folder, ChainSettings settings) {
        this.folder = folder;
        this.settings = settings;
    }

    public Rebuilt read(long number) {
        List<ChainFile> files = ChainFile.list(folder);
        int end = files.stream().map(ChainFile::number).toList().lastIndexOf(number) + 1;
        if (end == 0) {
            throw new MissingDataException("There is no autosave " + number + " in " + FileErrors.nameOf(folder) + ".");
        }
        byte[] save = new byte[0];
        for (ChainFile file : files.subList(chainStart(files, end), end)) {
            save = apply(file, save);
        }
        return new Rebuilt(number, save, List.of());
    }

    public Optional<Rebuilt> readNewest() {
        List<ChainFile> files = ChainFile.list(folder);
        List<CoveyException> faults = new ArrayList<>();
        for (int end = files.size(); end > 0; end = chainStart(files, end)) {
            byte[] save = new byte[0];
            ChainFile reached = null;
            try {
                for (ChainFile file : files.subList(chainStart(files, end), end)) {
                    save = apply(file, save);
                    reached = file;
                }
            } catch (FormatException damage) {
                faults.add(damage);
            }
            if (reached != null) {
                return Optional.of(new Rebuilt(reached.number(), save, faults));
            }
        }
        if (!faults.isEmpty()) {
            throw new FormatException("No autosave is intact. " + faults.get(0).getMessage(), faults.get(0));
        }
        return Optional.empty();
    }

    private static int chainStart(List<ChainFile> files, int end) {
        int start = end - 1;
        while (start > 0 && !files.get(start).isWhole()) {
            start--;
        }
        return start;
    }

    private byte[] apply(ChainFile file, byte[] base) {
        try {
            InputFile stored = InputFile.of(file.path());
            PatchLimits limits = settings.applying(base.length + stored.size());
            PatchBudget.Counter room = file.isWhole()
                    ? new PatchBudget.Counter(Field.NEW_BYTES, "newBytes", settings.maxSaveBytes())
                    : new PatchBudget(limits).patchBytes;
            room.reserve(Math.max(0, stored.size() - UpdateData.HEADER_BYTES), Stage.INPUT);
            return UpdateData.applyFile(stored, base, limits);
        } catch (PatchException refusal) {
            String advice = switch (refusal.kind()) {
                case OVER_LIMIT -> refusal.getMessage();
                case WRONG_BASE -> "The autosave before it is missing or was replaced.";
                case CORRUPT -> "It is damaged.";
                // The file may be sound, and going back to an older one would lose the player's progress.
                case OUT_OF_MEMORY -> throw refusal;
            };
            throw new FormatException("Cannot read " + FileErrors.nameOf(file.path()) + ". " + advice, refusal);
        }
    }

    /** A save that has passed its chain's hashes, and the faults of the newer chains. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Rebuilt(long number, byte[] save, List<CoveyException> skipped) {}
}
