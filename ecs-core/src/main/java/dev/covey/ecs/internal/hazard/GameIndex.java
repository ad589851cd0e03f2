package dev.covey.ecs.internal.hazard;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Finds the game's classes that use or extend a class, which no class file says of itself. The game is the folders and
 * jars that hold its entry points. They are read on the first question, which most games never raise.
 */
final class GameIndex {
    private static final String SUFFIX = ".class";
    private static final Pattern ORGANISATION = Pattern.compile("^([^/]+/){0,2}");

    private final ClassFiles classes;
    private final Collection<Class<?>> gameClasses;
    private final Map<String, List<ClassNode>> users = new HashMap<>();

    /** Each class file as text, so that a search for a name needs no parsing. */
    private @Nullable SortedMap<String, String> contents;

    GameIndex(ClassFiles classes, Collection<Class<?>> gameClasses) {
        this.classes = classes;
        this.gameClasses = gameClasses;
    }

    /** Returns the classes that can name a class: its own nest, and those of the game that do. */
    List<ClassNode> usersOf(ClassNode type) {
        return users.computeIfAbsent(type.name, name -> {
            String encoded = new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            Stream<ClassNode> mentions = contents().entrySet().stream()
                    .filter(file -> file.getValue().contains(encoded))
                    .flatMap(file -> classes.readOpen(file.getKey()).stream());
            return Stream.concat(classes.nestOf(type).stream(), mentions)
                    .distinct()
                    .toList();
        });
    }

    /** Returns a class and all its known subclasses. */
    Stream<ClassNode> subtypesOf(ClassNode type) {
        if ((type.access & Opcodes.ACC_FINAL) != 0) {
            return Stream.of(type);
        }
        Stream<ClassNode> candidates = type.permittedSubclasses != null
                ? type.permittedSubclasses.stream().flatMap(name -> classes.readOpen(name).stream())
                : usersOf(type).stream();
        return Stream.concat(
                        Stream.of(type),
                        candidates
                                .filter(each -> type.name.equals(each.superName) || each.interfaces.contains(type.name))
                                .flatMap(this::subtypesOf))
                .distinct();
    }

    private SortedMap<String, String> contents() {
        if (contents == null) {
            contents = new TreeMap<>();
            for (String name : list()) {
                Optional<byte[]> bytes = classes.resource(name + SUFFIX);
                if (bytes.isPresent()) {
                    contents.put(name, new String(bytes.get(), StandardCharsets.ISO_8859_1));
                }
            }
        }
        return contents;
    }

    private Set<String> list() {
        Map<Path, Set<String>> prefixes = new HashMap<>();
        for (Class<?> type : gameClasses) {
            Matcher organisation = ORGANISATION.matcher(Type.getInternalName(type));
            locationOf(type)
                    .filter(location -> organisation.find())
                    .ifPresent(location -> prefixes.computeIfAbsent(location, unused -> new HashSet<>())
                            .add(organisation.group()));
        }
        return prefixes.entrySet().stream()
                .flatMap(location -> filesIn(location.getKey(), location.getValue()).stream())
                .filter(file -> file.endsWith(SUFFIX))
                .map(file -> file.substring(0, file.length() - SUFFIX.length()))
                .collect(Collectors.toSet());
    }

    // A jar may be shaded, and then only the packages near the game's own are the game.
    private static List<String> filesIn(Path location, Set<String> prefixes) {
        try {
            if (Files.isDirectory(location)) {
                try (Stream<Path> files = Files.walk(location)) {
                    return files.map(
                                    file -> location.relativize(file).toString().replace(File.separatorChar, '/'))
                            .toList();
                }
            }
            try (ZipFile jar = new ZipFile(location.toFile())) {
                return jar.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> prefixes.stream().anyMatch(name::startsWith))
                        .toList();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list the game's classes in " + location, e);
        }
    }

    private static Optional<Path> locationOf(Class<?> type) {
        return Optional.ofNullable(type.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .filter(url -> url.getProtocol().equals("file"))
                .map(url -> Path.of(URI.create(url.toString().replace(" ", "%20"))));
    }
}
