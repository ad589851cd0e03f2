package dev.covey.zones.internal.gateway;

import dev.covey.ecs.App;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.save.Saves;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The one file that a zone saves to. A state in it that the zone does not go on from is copied before it is overwritten. */
public final class SaveFile {
    private static final System.Logger LOG = System.getLogger("dev.covey.zones");
    private static final long UNKNOWN = -1;

    private final App app;
    private final Path file;
    private boolean mayStart;
    // The tick of the state that the zone was last given, unless that is known to follow from the file's.
    private long originTick = UNKNOWN;
    private long writtenTick = UNKNOWN;
    private long writtenDigest;
    private @Nullable Copy copy;

    public SaveFile(App app, Path file) {
        this.app = app;
        this.file = file;
        if (app.world().findResource(RestoreReport.class).isPresent()) {
            afterRestore(false);
        }
    }

    /** Saves the zone at once. */
    public CompletableFuture<Path> write() {
        if (originTick != UNKNOWN && Files.exists(file) && !holdsTick(originTick)) {
            keepCopy();
        }
        Saves.write(app, file);
        originTick = UNKNOWN;
        writtenTick = app.tickCount();
        writtenDigest = app.digest();
        dropCopyIfRepeated();
        return CompletableFuture.completedFuture(file);
    }

    void afterTick() {
        if (!mayStart && Files.exists(file)) {
            throw new ConfigurationException("The zone saves to " + file + ", which holds a state that it has not"
                    + " loaded. Call Saves.load before the first tick, or move the file away to start anew.");
        }
        mayStart = true;
        dropCopyIfRepeated();
    }

    void afterRestore(boolean keepsHandOvers) {
        boolean followsFile =
                keepsHandOvers && originTick == UNKNOWN && writtenTick != UNKNOWN && app.tickCount() >= writtenTick;
        originTick = followsFile ? UNKNOWN : app.tickCount();
        mayStart = true;
    }

    private boolean holdsTick(long tick) {
        try {
            return (writtenTick == UNKNOWN ? SaveContents.read(file).tick() : writtenTick) == tick;
        } catch (CoveyException unreadable) {
            return false;
        }
    }

    private void keepCopy() {
        Path kept;
        int number = 0;
        do {
            number++;
            kept = file.resolveSibling(file.getFileName() + ".replaced-" + number);
        } while (Files.exists(kept));
        try {
            Files.copy(file, kept);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot keep the state in " + file + " as " + kept + ": " + e, e);
        }
        copy = new Copy(kept, writtenTick, writtenDigest);
        LOG.log(
                System.Logger.Level.WARNING,
                "The zone goes on from another state than that in " + file + ", which is kept as " + kept + ".");
    }

    // A rollback that runs the same ticks again has lost nothing, and its copies would fill the disk.
    private void dropCopyIfRepeated() {
        Copy kept = copy;
        if (kept == null || kept.tick() != app.tickCount()) {
            return;
        }
        copy = null;
        try {
            if (kept.digest() == app.digest()) {
                Files.deleteIfExists(kept.file());
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Cannot delete " + kept.file() + ", which is needed no longer.", e);
        }
    }

    private record Copy(Path file, long tick, long digest) {}
}
