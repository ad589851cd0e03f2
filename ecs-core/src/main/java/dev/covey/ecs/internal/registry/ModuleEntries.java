package dev.covey.ecs.internal.registry;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.spi.registry.RegistryEntry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the services files of named modules. {@code ServiceLoader} would want a {@code provides} line for each type in the game's
 * descriptor. Only Covey's own descriptor names this class, so it is used on the module path and nowhere else.
 */
public final class ModuleEntries implements EntrySource {
    @Override
    public List<RegistryEntry> entriesOf(ClassLoader loader) {
        List<RegistryEntry> entries = new ArrayList<>();
        String file = "META-INF/services/" + RegistryEntry.class.getName();
        try {
            for (URL list : Collections.list(loader.getResources(file))) {
                read(list, loader, entries);
            }
        } catch (IOException e) {
            throw new CoveyException("Cannot read " + file + ": " + e.getMessage(), e);
        }
        return entries;
    }

    // Besides the entries, a file has a comment line with each of the game's classes.
    private static void read(URL list, ClassLoader loader, List<RegistryEntry> entries) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(list.openStream(), StandardCharsets.UTF_8))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                try {
                    if (line.startsWith("#")) {
                        entries.add(new Named(Class.forName(line.substring(1).trim(), false, loader)));
                    }
                } catch (ClassNotFoundException | NoClassDefFoundError stale) {
                    // Left over from an incremental build.
                }
            }
        }
    }

    private static final class Named extends RegistryEntry {
        Named(Class<?> type) {
            super(type);
        }

        @Override
        public @Nullable Object binding() {
            return Registry.byName(type());
        }
    }
}
