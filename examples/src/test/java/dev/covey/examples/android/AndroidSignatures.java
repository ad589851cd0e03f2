package dev.covey.examples.android;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * Runs Animal Sniffer against Android 8. Its Maven plugin could excuse a desugared method only with its whole class, and would
 * not look into the libraries.
 */
final class AndroidSignatures {
    private static final Path SIGNATURE = Path.of("target/android-26.signature");
    private static final Path DESUGARED = Path.of("src/test/resources/android-desugared.txt");

    /** Only the methods that deserialise lambdas use this, and D8 removes them. */
    private static final Set<String> REMOVED = Set.of("java.lang.invoke.SerializedLambda");

    private final Map<String, Clazz> android;

    AndroidSignatures() throws IOException {
        try (InputStream in = Files.newInputStream(SIGNATURE)) {
            android = SignatureChecker.loadClasses(in);
        }
        for (String line : Files.readAllLines(DESUGARED)) {
            if (line.startsWith("java/")) {
                String[] parts = line.split(" ", 2);
                android.computeIfAbsent(parts[0], name -> new Clazz(name, "java/lang/Object", new String[0]))
                        .getSignatures()
                        .add(parts[1]);
            }
        }
    }

    /** Returns what some classes use and Android lacks. It goes on to the classes that they use, if those are followed. */
    List<String> missingFrom(Collection<String> roots, Predicate<String> followed) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        KnownClasses known = new KnownClasses(android);
        var checker = new SignatureChecker(known, REMOVED, new PrintWriterLogger(new PrintStream(log, true, UTF_8))) {
            void check(String name) throws IOException {
                process(name, new ByteArrayInputStream(bytesOf(name)));
            }
        };
        checker.setSourcePath(List.of());
        Set<String> checked = new HashSet<>(roots);
        for (String root : roots) {
            checker.check(root);
        }
        for (String used = known.added.poll(); used != null; used = known.added.poll()) {
            if (followed.test(used) && checked.add(used)) {
                checker.check(used);
            }
        }
        return log.toString(UTF_8).lines().toList();
    }

    /** Reads a class from the class path, without its code. */
    static ClassNode outlineOf(String name) {
        ClassNode outline = new ClassNode();
        new ClassReader(bytesOf(name)).accept(outline, ClassReader.SKIP_CODE);
        return outline;
    }

    // Android takes the oldest version of each class in a multi-release jar.
    private static byte[] bytesOf(String name) {
        String newest =
                AndroidSignatures.class.getResource("/" + name + ".class").toString();
        URI oldest = URI.create(newest.replaceFirst("META-INF/versions/\\d+/", ""));
        try (InputStream in = oldest.toURL().openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Android's classes, and those of the class path that the checker has asked for. So inherited methods are checked too. */
    @SuppressWarnings("serial")
    private static final class KnownClasses extends HashMap<String, Clazz> {
        final Queue<String> added = new ArrayDeque<>();

        KnownClasses(Map<String, Clazz> android) {
            super(android);
        }

        @Override
        public Clazz get(Object key) {
            if (key instanceof String name && !containsKey(name) && !name.matches("(javax?|jdk|sun)/.*")) {
                ClassNode outline = outlineOf(name);
                Clazz type = new Clazz(name, outline.superName, outline.interfaces.toArray(String[]::new));
                outline.methods.forEach(method -> type.getSignatures().add(method.name + method.desc));
                outline.fields.forEach(field -> type.getSignatures().add(field.name + "#" + field.desc));
                put(name, type);
                added.add(name);
            }
            return super.get(key);
        }
    }
}
