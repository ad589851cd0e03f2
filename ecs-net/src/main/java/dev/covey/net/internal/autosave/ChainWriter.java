package dev.covey.net.internal.autosave;

import dev.covey.ecs.error.LimitException;
import dev.covey.net.internal.patch.UpdateData;
import dev.covey.net.patch.PatchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Appends saves to a folder's chains, and deletes the chains that are no longer needed. */
public final class ChainWriter {
    private final Path folder;
    private final ChainSettings settings;

    // What an earlier process left may be damaged, so each writer starts a chain of its own.
    private byte[] previous = new byte[0];
    private List<ChainFile> chain = new ArrayList<>();

    public ChainWriter(Path folder, ChainSettings settings) {
        this.folder = folder;
        this.settings = settings;
    }

    public long append(byte[] save) {
        if (save.length > settings.maxSaveBytes()) {
            throw new LimitException("The save has " + save.length + " bytes, over newBytes="
                    + settings.maxSaveBytes()
                    + ", so it could not be read again. Raise AutosaveOptions' limit for applying.");
        }
        List<ChainFile> files = ChainFile.list(folder);
        UpdateData update =
                canExtendChain(files) && save.length <= settings.making().newBytes()
                        ? patchOrWhole(save)
                        : UpdateData.wrapping(save);
        ChainFile file = new ChainFile(
                folder, files.isEmpty() ? 1 : files.get(files.size() - 1).number() + 1, !update.isPatch());
        update.writeTo(file.path());
        if (file.isWhole()) {
            chain = new ArrayList<>();
        }
        files.add(file);
        if (save.length <= settings.making().oldBytes()) {
            chain.add(file);
            previous = save;
        } else { // No patch can build on it, so it is not worth its memory.
            chain.clear();
            previous = new byte[0];
        }
        prune(files);
        return file.number();
    }

    private UpdateData patchOrWhole(byte[] save) {
        try {
            return UpdateData.patch(previous, save, settings.making());
        } catch (PatchException overBudget) {
            return UpdateData.wrapping(save);
        }
    }

    /** A patch is of no use if a file that it builds on has been deleted meanwhile. */
    private boolean canExtendChain(List<ChainFile> files) {
        return !chain.isEmpty()
                && chain.size() < settings.chainLength()
                && files.subList(Math.max(0, files.size() - chain.size()), files.size())
                        .equals(chain);
    }

    private void prune(List<ChainFile> files) {
        int firstKept = files.size() - settings.keep();
        while (firstKept > 0 && !files.get(firstKept).isWhole()) {
            firstKept--;
        }
        // From the back, so that a crash leaves no patch without its base.
        for (int i = firstKept - 1; i >= 0; i--) {
            try {
                Files.deleteIfExists(files.get(i).path());
            } catch (IOException e) {
                return; // The new autosave is safe, and the next one tries again.
            }
        }
    }
}
