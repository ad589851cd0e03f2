package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.error.CoveyException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Reads classes without loading them, each once. A class is <i>open</i> if its code is followed. The JDK, Covey and the
 * collection libraries are closed: only their supertypes and members are read.
 */
final class ClassFiles {
    static final String OBJECT = "java/lang/Object";

    private static final String CORE = "dev/covey/ecs/";
    private static final Pattern OTHER_MODULES =
            Pattern.compile("dev/covey/(rng|net|netty|inspector|definitions|zones|cluster|postgres|web)/.*");
    private static final int VERSION_OFFSET = 6;

    private final HazardList list;
    private final Set<ClassLoader> loaders = new LinkedHashSet<>();
    private final Map<String, Optional<ClassNode>> nodes = new HashMap<>();
    private final Map<String, Boolean> closed = new HashMap<>();
    private final Map<String, Set<String>> supertypes = new HashMap<>();
    private final Map<Call, Optional<MethodCode>> methods = new HashMap<>();
    private final Optional<String> coreLocation;

    ClassFiles(HazardList list, Collection<Class<?>> gameClasses) {
        this.list = list;
        gameClasses.stream().map(Class::getClassLoader).filter(Objects::nonNull).forEach(loaders::add);
        loaders.add(ClassFiles.class.getClassLoader());
        coreLocation = locationOf(Type.getInternalName(ClassFiles.class));
    }

    Optional<ClassNode> read(String name) {
        return nodes.computeIfAbsent(name, unused -> resource(name + ".class").map(bytes -> parse(name, bytes)));
    }

    Optional<ClassNode> readOpen(String name) {
        return isClosed(name) ? Optional.empty() : read(name);
    }

    Optional<byte[]> resource(String path) {
        for (ClassLoader loader : loaders) {
            try (InputStream in = loader.getResourceAsStream(path)) {
                if (in != null) {
                    return Optional.of(in.readAllBytes());
                }
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read " + path, e);
            }
        }
        return Optional.empty();
    }

    boolean isClosed(String name) {
        return closed.computeIfAbsent(
                name,
                unused -> name.startsWith("[") || isCoveys(name) || list.hasType("closedTypes", name) || isJdks(name));
    }

    boolean isCoveys(String name) {
        return name.startsWith(CORE)
                ? locationOf(name).equals(coreLocation)
                : OTHER_MODULES.matcher(name).matches();
    }

    /** Returns a type, then its superclasses, then its interfaces: the order in which the JVM looks for a member. */
    Set<String> supertypes(String name) {
        Set<String> all = supertypes.get(name);
        if (all == null) {
            List<ClassNode> classes = Stream.iterate(
                            read(name),
                            Optional::isPresent,
                            type -> type.map(node -> node.superName).flatMap(this::read))
                    .map(Optional::orElseThrow)
                    .toList();
            all = new LinkedHashSet<>(List.of(name));
            all.addAll(classes.stream().map(type -> type.name).toList());
            all.addAll(classes.stream()
                    .flatMap(type -> type.interfaces.stream())
                    .flatMap(type -> supertypes(type).stream())
                    .toList());
            all.add(OBJECT);
            supertypes.put(name, all);
        }
        return all;
    }

    boolean isSubtype(String name, String supertype) {
        return supertypes(name).contains(supertype);
    }

    /** Returns whether a class has any of these access flags. */
    boolean has(String name, int flags) {
        return read(name).filter(type -> (type.access & flags) != 0).isPresent();
    }

    /** Returns the method that a call runs on an object of exactly the class that it names. */
    Optional<MethodCode> resolve(Call call) {
        return methods.computeIfAbsent(call, this::lookUp);
    }

    private Optional<MethodCode> lookUp(Call call) {
        List<MethodCode> declarations = supertypes(call.owner()).stream()
                .flatMap(type -> read(type).stream())
                .flatMap(MethodCode::allOf)
                .filter(code -> code.method().name.equals(call.name())
                        && code.method().desc.equals(call.descriptor()))
                .toList();
        return declarations.stream()
                .filter(code -> (code.method().access & Opcodes.ACC_ABSTRACT) == 0)
                .findFirst()
                .or(() -> declarations.stream().findFirst());
    }

    /** Returns the outermost class around a class, and all that it encloses. */
    List<ClassNode> nestOf(ClassNode member) {
        ClassNode host =
                Optional.ofNullable(member.nestHostClass).flatMap(this::read).orElse(member);
        // Compilers that target Java 8 list no nest.
        Stream<String> members = host.nestMembers != null
                ? host.nestMembers.stream()
                : host.innerClasses.stream().map(inner -> inner.name).filter(name -> name.startsWith(host.name + "$"));
        return Stream.concat(Stream.of(host), members.flatMap(name -> read(name).stream()))
                .toList();
    }

    private static boolean isJdks(String name) {
        int end = name.lastIndexOf('/');
        String packageName = name.substring(0, Math.max(0, end)).replace('/', '.');
        return ModuleLayer.boot().modules().stream()
                .filter(module ->
                        module.getName().startsWith("java.") || module.getName().startsWith("jdk."))
                .anyMatch(module -> module.getPackages().contains(packageName));
    }

    private Optional<String> locationOf(String name) {
        return loaders.stream()
                .map(loader -> loader.getResource(name + ".class"))
                .filter(Objects::nonNull)
                .findFirst()
                .map(URL::toString)
                .map(url -> url.substring(0, Math.max(0, url.lastIndexOf(CORE))));
    }

    private ClassNode parse(String name, byte[] bytes) {
        ClassNode node = new ClassNode();
        try {
            // ASM refuses versions that it does not know, and the JDK's own classes are always of the newest.
            ByteBuffer header = ByteBuffer.wrap(bytes);
            header.putShort(VERSION_OFFSET, (short) Math.min(header.getShort(VERSION_OFFSET), Opcodes.V25));
            new ClassReader(bytes).accept(node, isClosed(name) ? ClassReader.SKIP_CODE : ClassReader.SKIP_FRAMES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new CoveyException("The class file of " + Call.javaName(name) + " is damaged. Compile it again.", e);
        }
        return node;
    }
}
