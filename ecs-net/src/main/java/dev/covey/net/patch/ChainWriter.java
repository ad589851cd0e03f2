package dev.covey.net.patch;

import dev.covey.ecs.error.LimitException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Appends saves to a folder's chains, and deletes the chains that are no longer needed. */
final class ChainWriter {
    private final Path folder;
    private final AutosaveOptions options;

    // What an earlier process left may be damaged, so each writer starts a chain of its own.
    private byte[] previous = new byte[0];
    private List<ChainFile> chain = new ArrayList<>();

    ChainWriter(Path folder, AutosaveOptions options) {
        this.folder = folder;
        this.options = options;
    }

    long append(byte[] save) {
        if (save.length > options.applying.newBytes()) {
            throw new LimitException("The save has " + save.length + " bytes, over newBytes="
                    + options.applying.newBytes()
                    + ", so it could not be read again. Raise AutosaveOptions' limit for applying.");
        }
        List<ChainFile> files = ChainFile.list(folder);
        Update update = canExtendChain(files) ? Update.between(previous, save, options.making) : Update.whole(save);
        ChainFile file = new ChainFile(
                folder, files.isEmpty() ? 1 : files.get(files.size() - 1).number() + 1, !update.isPatch());
        AtomicFile.replace(file.path(), update.toBytes());
        if (file.isWhole()) {
            chain = new ArrayList<>();
        }
        chain.add(file);
        files.add(file);
        previous = save;
        prune(files);
        return file.number();
    }

    /** A patch is of no use if a file that it builds on has been deleted meanwhile. */
    private boolean canExtendChain(List<ChainFile> files) {
        return !chain.isEmpty()
                && chain.size() < options.chainLength
                && files.subList(Math.max(0, files.size() - chain.size()), files.size())
                        .equals(chain);
    }

    private void prune(List<ChainFile> files) {
        int firstKept = files.size() - options.keep;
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
