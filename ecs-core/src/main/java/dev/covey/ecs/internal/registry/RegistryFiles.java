package dev.covey.ecs.internal.registry;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.spi.registry.RegistryEntry;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads the registry's services files on a JVM. A class is looked up in the file of its own jar or folder if there is one, since asking
 * a class loader for a resource searches every module of the JDK and opens every jar, which a game's start would feel.
 */
final class RegistryFiles {
    private static final String PATH = "META-INF/services/" + RegistryEntry.class.getName();

    // The classes that one loader has from one jar or folder share a domain.
    private static final Map<ProtectionDomain, Reading> READINGS = Collections.synchronizedMap(new WeakHashMap<>());

    private RegistryFiles() {}

    /** Returns the text that lists a class, if any does. */
    static RegistryText covering(Class<?> type, ClassLoader loader) {
        ProtectionDomain domain = type.getProtectionDomain();
        Reading reading = READINGS.get(domain);
        if (reading == null || (reading.text.companionOf(type) == null && reading.mayBeOutdated())) {
            reading = read(fileOf(domain.getCodeSource()), loader);
            READINGS.put(domain, reading);
        }
        return reading.text;
    }

    /** Reads all the files that a loader sees. */
    static RegistryText allOf(ClassLoader loader) {
        StringBuilder text = new StringBuilder();
        try {
            for (URL file : Collections.list(loader.getResources(PATH))) {
                URLConnection connection = file.openConnection();
                connection.setUseCaches(false); // The cache would keep a mod's jar open.
                text.append(textOf(connection.getInputStream())).append('\n');
            }
        } catch (IOException e) {
            throw new CoveyException("Cannot read " + PATH + ": " + e.getMessage(), e);
        }
        return new RegistryText(text.toString());
    }

    private static Reading read(@Nullable File home, ClassLoader loader) {
        if (home == null) {
            return new Reading(allOf(loader), null, 0);
        }
        boolean isFolder = home.isDirectory();
        File file = isFolder ? new File(home, PATH) : home;
        long modified = file.lastModified();
        String own;
        try {
            own = isFolder ? textOf(new FileInputStream(file)) : textInJar(file);
        } catch (IOException absent) {
            own = null;
        }
        // Gradle compiles Kotlin into one folder, and what is generated for it into another.
        return new Reading(own != null ? new RegistryText(own) : allOf(loader), file, modified);
    }

    private static @Nullable File fileOf(@Nullable CodeSource source) {
        URL location = source == null ? null : source.getLocation();
        try {
            return location != null && location.getProtocol().equals("file") ? new File(location.toURI()) : null;
        } catch (URISyntaxException | IllegalArgumentException notLocal) {
            return null;
        }
    }

    private static @Nullable String textInJar(File jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            ZipEntry entry = zip.getEntry(PATH);
            return entry == null ? null : textOf(zip.getInputStream(entry));
        }
    }

    private static String textOf(InputStream in) throws IOException {
        try (in) {
            return new String(ByteStreams.readAll(in), StandardCharsets.UTF_8);
        }
    }

    private record Reading(RegistryText text, @Nullable File file, long modified) {
        /** An IDE compiles into the folder of a running game, and a loader may gain classes from anywhere. */
        boolean mayBeOutdated() {
            return file == null || file.lastModified() != modified;
        }
    }
}
