package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.access.AppInternals;
import dev.covey.ecs.internal.access.Internals;
import dev.covey.ecs.internal.format.AtomicFile;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.format.Migrator;
import dev.covey.ecs.internal.snapshot.WorldImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Writes the simulated state to a versioned, checksummed, self-describing file, and reads it back. The same state gives
 * the same bytes on any JVM. A save holds the state of secure generators, so sharing one reveals their future draws.
 *
 * <p>A failure is a {@link CoveyException} that names the file and the cause: a {@link FormatException} if the fault is in
 * the bytes.
 */
public final class Saves {
    private static final String STREAM = "in the stream";

    private Saves() {}

    /** Saves an app. The file is replaced atomically and synced, so a crash leaves the old save or the new one. */
    public static void write(App app, Path file) {
        write(Internals.ofApp(app).borrow(), file);
    }

    /** Saves an app to a stream, which stays open. */
    public static void write(App app, OutputStream out) {
        write(Internals.ofApp(app).borrow(), out);
    }

    /** Saves a snapshot as {@link #write(App, Path)} does. Any thread may call it while the game goes on. */
    public static void write(Snapshot snapshot, Path file) {
        write(Internals.ofSnapshot(snapshot), file);
    }

    /** Saves a snapshot to a stream, which stays open. Any thread may call it while the game goes on. */
    public static void write(Snapshot snapshot, OutputStream out) {
        write(Internals.ofSnapshot(snapshot), out);
    }

    /**
     * Replaces an app's simulated state by a save's, or throws and changes nothing. The app has been given its plugins
     * and systems. It goes on exactly as the saved one did, so startup does not run again.
     */
    public static void load(App app, Path file) {
        load(app, file, LoadOptions.defaults());
    }

    /** Does what {@link #load(App, Path)} does, with other limits or with migrations. */
    public static void load(App app, Path file, LoadOptions options) {
        AppInternals internals = prepared(app);
        internals.restore(FileKind.SAVE.readFile(file, in -> read(internals, in, options)));
    }

    /** Does what {@link #load(App, Path)} does, from a stream, which stays open and is read up to the save's end. */
    public static void load(App app, InputStream in) {
        load(app, in, LoadOptions.defaults());
    }

    /** Does what {@link #load(App, InputStream)} does, with other limits or with migrations. */
    public static void load(App app, InputStream in, LoadOptions options) {
        AppInternals internals = prepared(app);
        internals.restore(FileKind.SAVE.reading(STREAM, () -> read(internals, in, options)));
    }

    private static void write(WorldImage image, Path file) {
        ByteWriter body = ImageWriter.bodyOf(image);
        FileKind.SAVE.writing(file, () -> AtomicFile.replace(file, out -> FileKind.SAVE.write(body, out)));
    }

    private static void write(WorldImage image, OutputStream out) {
        ByteWriter body = ImageWriter.bodyOf(image);
        FileKind.SAVE.writing("to the stream", () -> FileKind.SAVE.write(body, out));
    }

    private static AppInternals prepared(App app) {
        AppInternals internals = Internals.ofApp(app);
        internals.prepareRestore();
        return internals;
    }

    private static WorldImage read(AppInternals app, InputStream in, LoadOptions options) throws IOException {
        return Migrator.read(FileKind.SAVE.read(in, options.limits), app.state(), options.limits, options.rules);
    }
}
