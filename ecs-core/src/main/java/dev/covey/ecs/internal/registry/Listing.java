package dev.covey.ecs.internal.registry;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.platform.Platform;
import dev.covey.ecs.spi.registry.RegistryEntry;
import java.lang.ref.WeakReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The entries in the services files that one class loader sees. Making them loads every listed class, and binds none. */
public final class Listing {
    /** What to do about a shrinker that has removed generated code. */
    public static final String SHRINKER_FIX =
            "If a shrinker ran, give it the rules in META-INF/proguard of Covey's jars.";

    // Stale lines are passed over. A loader that cannot be read at all fails for ever, which this ends.
    private static final int MAX_FAILURES = 10_000;

    private static final Map<ClassLoader, WeakReference<Listing>> OF_MODS = new WeakHashMap<>();
    private static final AtomicReference<@Nullable Listing> OWN = new AtomicReference<>();

    private final Map<Class<?>, RegistryEntry> entries = new LinkedHashMap<>();
    private boolean renamed;
    private int failures;

    private Listing(ClassLoader loader) {
        Throwable failure =
                addAll(ServiceLoader.load(RegistryEntry.class, loader).iterator());
        if (failure != null && (renamed || failures >= MAX_FAILURES)) {
            throw new ConfigurationException(
                    "Generated code is missing: " + failure.getMessage() + ". " + SHRINKER_FIX);
        }
    }

    /** Returns the classes that have generated code. It reads a loader's files anew, as that may have gained a jar. */
    public static Set<Class<?>> typesOf(ClassLoader loader) {
        if (!Platform.isJvm()) {
            return new Listing(loader).entries.keySet();
        }
        RegistryText text = RegistryFiles.allOf(loader);
        Set<Class<?>> types = new LinkedHashSet<>();
        for (String name : new TreeSet<>(text.types())) {
            try {
                types.add(Class.forName(name, false, loader));
            } catch (ClassNotFoundException | NoClassDefFoundError stale) {
                // It is left over from an incremental build, or has a new name, which its entry knows.
            }
        }
        if (text.isRewritten()) {
            types.addAll(new Listing(loader).entries.keySet());
        }
        return types;
    }

    /** Returns a loader's listing as it was last read. No lock is held while classes load. */
    static Listing of(ClassLoader loader) {
        if (loader == Listing.class.getClassLoader()) {
            Listing listing = OWN.get();
            if (listing == null) {
                listing = new Listing(loader);
                OWN.set(listing);
            }
            return listing;
        }
        Listing listing;
        synchronized (OF_MODS) {
            WeakReference<Listing> known = OF_MODS.get(loader);
            listing = known == null ? null : known.get();
        }
        if (listing == null) {
            listing = new Listing(loader);
            synchronized (OF_MODS) {
                OF_MODS.put(loader, new WeakReference<>(listing));
            }
        }
        return listing;
    }

    /** Returns whether a tool has renamed some entry. */
    boolean isRenamed() {
        return renamed;
    }

    @Nullable
    RegistryEntry entryOf(Class<?> type) {
        return entries.get(type);
    }

    /** Returns why some line gave no entry, if one did not. An incremental build can leave the line of a deleted class. */
    private @Nullable Throwable addAll(Iterator<RegistryEntry> remaining) {
        Throwable failure = null;
        while (failures < MAX_FAILURES) {
            try {
                if (!remaining.hasNext()) {
                    break;
                }
                RegistryEntry entry = remaining.next();
                entries.put(entry.type(), entry);
                renamed |= !entry.getClass().getName().endsWith(RegistryText.ENTRY_SUFFIX);
            } catch (ServiceConfigurationError | NoClassDefFoundError e) {
                failure = e;
                failures++;
            }
        }
        return failure;
    }
}
