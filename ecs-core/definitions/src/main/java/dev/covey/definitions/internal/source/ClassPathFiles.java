package dev.covey.definitions.internal.source;

import dev.covey.ecs.platform.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** A folder of resources beside a class, in a jar or in a build's output. */
public record ClassPathFiles(Class<?> owner, String name) implements FileSet {
    @Override
    public List<Entry> list() throws IOException {
        if (!Platform.isJvm()) {
            throw new IOException("only a JVM can list resources. Use DefinitionSource.streams");
        }
        URL url = owner.getResource(name);
        if (url == null) {
            throw new IOException(
                    owner.getName() + " has no such folder of resources. Start its name with / to look from the top");
        }
        if (url.openConnection() instanceof JarURLConnection jar) {
            return listJar(jar);
        }
        try {
            return new FolderFiles(name, Paths.get(url.toURI()), false).list();
        } catch (URISyntaxException | FileSystemNotFoundException e) {
            throw new IOException("resources at " + url + " cannot be listed. Use DefinitionSource.streams", e);
        }
    }

    // A cached JarFile would stay open, and be shared with the class loader.
    private List<Entry> listJar(JarURLConnection connection) throws IOException {
        connection.setUseCaches(false);
        String prefix = connection.getEntryName().replaceFirst("/?$", "/");
        List<Entry> entries = new ArrayList<>();
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String path =
                        entry.getName().startsWith(prefix) ? entry.getName().substring(prefix.length()) : "";
                if (FileSet.isWanted(path)) {
                    String resource = name.replaceFirst("/?$", "/") + path;
                    entries.add(new Entry(resource, "", () -> open(resource), null));
                }
            }
        }
        return entries;
    }

    private InputStream open(String resource) throws IOException {
        InputStream in = owner.getResourceAsStream(resource);
        if (in == null) {
            throw new IOException("its module does not open it");
        }
        return in;
    }
}
