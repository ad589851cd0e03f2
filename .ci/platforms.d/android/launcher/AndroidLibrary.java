package dev.covey.probe.android;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Writes a jar of stubs for the part of the JDK that Android 8 has. It stands in for android.jar, so R8 misses the rest. */
public final class AndroidLibrary {
    private AndroidLibrary() {}

    public static void main(String[] args) throws IOException {
        Android26 android = new Android26();
        try (Stream<Path> files = Files.walk(Path.of(URI.create("jrt:/")));
                ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(Path.of(args[0])))) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String name = file.toString().replaceFirst("/modules/[^/]+/", "");
                if (name.endsWith(".class") && android.hasClass(name.replace(".class", ""))) {
                    jar.putNextEntry(new ZipEntry(name));
                    jar.write(stubOf(Files.readAllBytes(file), android));
                }
            }
        }
    }

    private static byte[] stubOf(byte[] classFile, Android26 android) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
        String parent = type.superName == null || android.hasClass(type.superName) ? type.superName : "java/lang/Object";
        String[] interfaces = type.interfaces.stream().filter(android::hasClass).toArray(String[]::new);
        ClassWriter stub = new ClassWriter(0);
        stub.visit(Opcodes.V1_8, type.access, type.name, null, parent, interfaces);
        type.fields.stream()
                .filter(field -> android.hasMember(type.name, field.name + "#" + field.desc))
                .forEach(field -> stub.visitField(field.access, field.name, field.desc, null, null));
        type.methods.stream()
                .filter(method -> android.hasMember(type.name, method.name + method.desc))
                .forEach(method -> stub.visitMethod(method.access, method.name, method.desc, null, null));
        return stub.toByteArray();
    }
}
