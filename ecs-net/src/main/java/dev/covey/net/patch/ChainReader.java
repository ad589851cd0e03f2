package dev.covey.net.patch;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rebuilds saves from a folder's chains. */
final class ChainReader {
    private final Path folder;
    private final PatchLimits limits;

    ChainReader(Path folder, PatchLimits limits) {
        this.folder = folder;
        this.limits = limits;
    }

    Autosave read(long number) {
        List<ChainFile> files = ChainFile.list(folder);
        int end = files.stream().map(ChainFile::number).toList().lastIndexOf(number) + 1;
        if (end == 0) {
            throw new MissingDataException("There is no autosave " + number + " in " + FileErrors.nameOf(folder) + ".");
        }
        byte[] save = new byte[0];
        for (ChainFile file : files.subList(chainStart(files, end), end)) {
            save = apply(file, save);
        }
        return new Autosave(number, save, List.of());
    }

    Optional<Autosave> readNewest() {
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
                return Optional.of(new Autosave(reached.number(), save, faults));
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
            Budget budget = new Budget(limits);
            Meter room = file.isWhole() ? budget.newBytes : budget.patchBytes;
            room.reserve(Math.max(0, stored.size() - Update.HEADER_BYTES), Stage.INPUT);
            return Update.fromBytes(stored.read(Field.PATCH_BYTES)).applyTo(base, limits);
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
}
