package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.load.Migrator;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.snapshot.WorldImage;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the simulated state to a versioned, checksummed, self-describing file, and reads it back. The same state gives
 * the same bytes on any JVM. A save holds the state of secure generators, so sharing one reveals their future draws.
 *
 * <p>A failure is a {@link CoveyException} that names the file and the cause: a {@link FormatException} if the fault is in
 * the bytes.
 *
 * <pre>{@code
 * Saves.write(app, folder.resolve("game.covey"));
 * Saves.load(later, folder.resolve("game.covey")); // An app with the same plugins and systems.
 * }</pre>
 */
public final class Saves {

    private Saves() {}

    /** Saves an app. The file is replaced atomically and synced, so a crash leaves the old save or the new one. */
    public static void write(App app, Path file) {
        write(bodyOf(AppAccess.of(app.pluginAccess()).borrow(true)), file);
    }

    /** Saves an app to a stream, which stays open. */
    public static void write(App app, OutputStream out) {
        write(bodyOf(AppAccess.of(app.pluginAccess()).borrow(true)), out);
    }

    /** Saves a snapshot as {@link #write(App, Path)} does. Any thread may call it while the game goes on. */
    public static void write(Snapshot snapshot, Path file) {
        write(bodyOf(ImageSnapshot.pinned(snapshot)), file);
    }

    /** Saves a snapshot to a stream, which stays open. Any thread may call it while the game goes on. */
    public static void write(Snapshot snapshot, OutputStream out) {
        write(bodyOf(ImageSnapshot.pinned(snapshot)), out);
    }

    /**
     * Replaces an app's simulated state by a save's, or throws and changes nothing. The app has been given its plugins
     * and systems. It goes on exactly as the saved one did, so startup does not run again. A save of an earlier version of the game gets the app's {@link Migrations}.
     */
    public static void load(App app, Path file) {
        load(app, file, LoadOptions.defaults());
    }

    /** Does what {@link #load(App, Path)} does, with lower limits. */
    public static void load(App app, Path file, LoadOptions options) {
        apply(app, FileKind.SAVE.read(file, options.limits, migratorFor(app, options)::read));
    }

    /** Does what {@link #load(App, Path)} does, from a stream, which stays open and is read up to the save's end. */
    public static void load(App app, InputStream in) {
        load(app, in, LoadOptions.defaults());
    }

    /** Does what {@link #load(App, InputStream)} does, with lower limits. */
    public static void load(App app, InputStream in, LoadOptions options) {
        apply(app, FileKind.SAVE.read(in, options.limits, migratorFor(app, options)::read));
    }

    private static void write(ByteWriter body, Path file) {
        FileKind.SAVE.writing(file, () -> AtomicFiles.replace(file, out -> FileKind.SAVE.write(body, out)));
    }

    private static void write(ByteWriter body, OutputStream out) {
        FileKind.SAVE.writing("to the stream", () -> FileKind.SAVE.write(body, out));
    }

    // The whole body is made first, so whatever refuses it leaves the file as it was.
    private static ByteWriter bodyOf(WorldImage image) {
        if (image.saveObstacle != null) {
            throw new HiddenStateException(image.saveObstacle);
        }
        return ImageWriter.bodyOf(image);
    }

    private static Migrator migratorFor(App app, LoadOptions options) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        access.prepareRestore();
        return new Migrator(
                access.state(),
                access.simulation().toList(),
                Migrations.of(access).rules(),
                options.limits);
    }

    private static void apply(App app, Migrator.Load load) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        List<Runnable> amendments = new ArrayList<>(load.amendments());
        amendments.addAll(Migrations.of(access).worldChangesSince(load.savedVersion(), app.world()));
        amendments.addAll(access.loadAmendments(type ->
                load.savedVersion() != access.gameVersion() || load.reshaped().contains(type.name())));
        access.load(load.image(), amendments.isEmpty() ? null : () -> amendments.forEach(Runnable::run));
    }
}
