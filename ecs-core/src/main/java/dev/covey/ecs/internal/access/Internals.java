package dev.covey.ecs.internal.access;

import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.snapshot.WorldImage;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The insides of public classes. Those come later in the package order, so they are {@code Object}s here. */
public final class Internals {
    private static @Nullable Function<Object, AppInternals> apps;
    private static @Nullable Function<Object, WorldImage> snapshots;
    private static @Nullable Function<Object, Limits> loadOptions;

    private Internals() {}

    public static void openApps(Function<Object, AppInternals> opener) {
        apps = opener;
    }

    public static void openSnapshots(Function<Object, WorldImage> opener) {
        snapshots = opener;
    }

    public static void openLoadOptions(Function<Object, Limits> opener) {
        loadOptions = opener;
    }

    // An instance exists, so its class has been initialised and has set the opener.
    public static AppInternals ofApp(Object app) {
        return Objects.requireNonNull(apps).apply(app);
    }

    public static WorldImage ofSnapshot(Object snapshot) {
        return Objects.requireNonNull(snapshots).apply(snapshot);
    }

    public static Limits ofLoadOptions(Object options) {
        return Objects.requireNonNull(loadOptions).apply(options);
    }
}
