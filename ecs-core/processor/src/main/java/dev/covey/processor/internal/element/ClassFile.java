package dev.covey.processor.internal.element;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The code of a class that was compiled before, which the compiler's elements do not show. */
public record ClassFile(ClassNode node, boolean isInJar) {
    /** Reads a class from the module path, the class path or the last build's output, with ASM's parsing options. */
    public static Optional<ClassFile> read(String binaryName, ProcessingEnvironment environment, int options) {
        int end = binaryName.lastIndexOf('.');
        String packageName = binaryName.substring(0, Math.max(0, end));
        String file = binaryName.substring(end + 1) + ".class";
        Filer filer = environment.getFiler();
        Stream<Callable<FileObject>> modules = environment.getElementUtils().getAllPackageElements(packageName).stream()
                .map(environment.getElementUtils()::getModuleOf)
                .filter(module -> module != null && !module.isUnnamed())
                .map(module -> () -> filer.getResource(
                        StandardLocation.MODULE_PATH, module.getQualifiedName() + "/" + packageName, file));
        Stream<Callable<FileObject>> paths = Stream.of(StandardLocation.CLASS_PATH, StandardLocation.CLASS_OUTPUT)
                .map(location -> () -> filer.getResource(location, packageName, file));
        return Stream.concat(modules, paths)
                .flatMap(place -> parse(place, options).stream())
                .findFirst();
    }

    private static Optional<ClassFile> parse(Callable<FileObject> place, int options) {
        try {
            FileObject file = place.call();
            ClassNode node = new ClassNode();
            try (InputStream in = file.openInputStream()) {
                new ClassReader(in).accept(node, options);
            }
            return Optional.of(new ClassFile(node, "jar".equals(file.toUri().getScheme())));
        } catch (Exception e) {
            return Optional.empty(); // Compilers say in several ways that it is not there.
        }
    }

    /** Returns a member's name in Kotlin source, without what the compiler adds for value classes, visibility or a lambda. */
    public static String sourceName(String member) {
        return member.replaceFirst("[-$].*", "");
    }

    public boolean isKotlin() {
        return Stream.ofNullable(node.visibleAnnotations)
                .flatMap(List::stream)
                .anyMatch(annotation -> annotation.desc.equals("Lkotlin/Metadata;"));
    }
}
