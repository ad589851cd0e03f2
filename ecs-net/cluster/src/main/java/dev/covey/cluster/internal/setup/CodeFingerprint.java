package dev.covey.cluster.internal.setup;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.ConfigurationException;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/** Tells one compiled game from another, by the names and checksums of its class files. Packing them does not alter it. */
public final class CodeFingerprint {
    private static final String CLASS = ".class";

    private final Map<String, Long> checksums = new TreeMap<>();

    private CodeFingerprint() {}

    /** Returns the fingerprint of the jars or folders that hold the code of these objects. */
    public static String of(Collection<?> objects) {
        Set<Path> places = new LinkedHashSet<>();
        objects.forEach(each -> places.add(placeOf(each.getClass())));
        CodeFingerprint fingerprint = new CodeFingerprint();
        for (Path place : places) {
            try {
                fingerprint.add(place);
            } catch (IOException e) {
                throw unreadable(place, e);
            }
        }
        ByteWriter all = new ByteWriter();
        fingerprint.checksums.forEach((name, checksum) -> {
            all.writeString(name);
            all.writeLong(checksum);
        });
        return HexFormat.of().toHexDigits(all.digest());
    }

    private static Path placeOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            throw unreadable(type.getName(), "it is in no file");
        }
        try {
            return new File(source.getLocation().toURI()).toPath();
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw unreadable(source.getLocation(), e);
        }
    }

    private void add(Path place) throws IOException {
        if (Files.isDirectory(place)) {
            addFolder(place);
            return;
        }
        try (ZipFile jar = new ZipFile(place.toFile())) {
            jar.stream()
                    .filter(entry -> entry.getName().endsWith(CLASS))
                    .forEach(entry -> checksums.putIfAbsent(entry.getName(), entry.getCrc()));
        }
    }

    private void addFolder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(CLASS)).toList()) {
                CRC32 checksum = new CRC32();
                checksum.update(Files.readAllBytes(file));
                String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                checksums.putIfAbsent(name, checksum.getValue());
            }
        }
    }

    private static ConfigurationException unreadable(Object code, Object reason) {
        return new ConfigurationException(
                "Cannot tell which build this is from " + code + ": " + reason + ". Name it with NodeOptions.build.");
    }
}
