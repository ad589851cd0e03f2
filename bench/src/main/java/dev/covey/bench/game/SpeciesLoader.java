package dev.covey.bench.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/**
 * Loads a copy of the package {@code species0} under another digit. The JIT and the libraries then see distinct types
 * and systems, as if the source had been written out ten times.
 */
final class SpeciesLoader extends ClassLoader {
    private static final String ORIGINAL = "species0";

    private final String copy;
    private final String prefix;

    SpeciesLoader(int digit) {
        super(SpeciesLoader.class.getClassLoader());
        copy = "species" + digit;
        prefix = SpeciesLoader.class.getPackageName() + "." + copy + ".";
    }

    Object instantiate(String simpleName) {
        try {
            return loadClass(prefix + simpleName).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(prefix + simpleName, e);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = getResourceAsStream(name.replace(copy, ORIGINAL).replace('.', '/') + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            // The two names are equally long, so the class file stays well formed.
            byte[] renamed = new String(file.readAllBytes(), ISO_8859_1)
                    .replace(ORIGINAL, copy)
                    .getBytes(ISO_8859_1);
            return defineClass(name, renamed, 0, renamed.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
