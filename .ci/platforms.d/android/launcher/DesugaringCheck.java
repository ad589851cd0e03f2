package dev.covey.probe.android;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Fails if D8 has left a call that the signature check counts on it to replace, even one that the probe never makes. */
public final class DesugaringCheck {
    private DesugaringCheck() {}

    /** Takes D8's jar, and the signature check's list. */
    public static void main(String[] args) throws IOException {
        Set<String> desugared = Set.copyOf(Files.readAllLines(Path.of(args[1])));
        try (ZipFile jar = new ZipFile(args[0])) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                ClassNode type = new ClassNode();
                new ClassReader(jar.getInputStream(entry)).accept(type, 0);
                for (MethodNode method : type.methods) {
                    for (AbstractInsnNode step : method.instructions) {
                        if (step instanceof MethodInsnNode call
                                && desugared.contains(call.owner + " " + call.name + call.desc)) {
                            throw new IllegalStateException(type.name + " still calls " + call.owner + "." + call.name);
                        }
                    }
                }
            }
        }
    }
}
