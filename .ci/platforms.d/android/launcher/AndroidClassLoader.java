package dev.covey.probe.android;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Links classes as Android 8 would. A class that it lacks is not found, a call of a method that it lacks throws, and a class
 * that calls a {@code VarHandle} is rejected whole.
 */
public final class AndroidClassLoader extends URLClassLoader {
    private final Android26 android;

    AndroidClassLoader(URL[] jars, Android26 android) {
        super(jars, getPlatformClassLoader());
        this.android = android;
    }

    /** Runs before each call of a method that Android lacks. */
    public static void missing(String method) {
        throw new NoSuchMethodError("Android 8 has no " + method);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(AndroidClassLoader.class.getName())) {
            return AndroidClassLoader.class;
        }
        // The JVM's own reflection and method handles define classes here.
        if (android.hasClass(name.replace('.', '/')) || name.matches("jdk\\.internal\\.reflect\\..*")) {
            return getParent().loadClass(name);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL file = findResource(name.replace('.', '/') + ".class");
        if (file == null) {
            throw new ClassNotFoundException("Neither Android 8 nor the app has " + name);
        }
        try (InputStream in = file.openStream()) {
            byte[] linked = link(new ClassReader(in));
            return defineClass(name, linked, 0, linked.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private byte[] link(ClassReader reader) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new Calls(
                                reader.getClassName(),
                                super.visitMethod(access, name, descriptor, signature, exceptions));
                    }
                },
                0);
        return writer.toByteArray();
    }

    private final class Calls extends MethodVisitor {
        private final String caller;

        Calls(String caller, MethodVisitor next) {
            super(Opcodes.ASM9, next);
            this.caller = caller;
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (owner.equals("java/lang/invoke/VarHandle") && opcode == Opcodes.INVOKEVIRTUAL) {
                throw new VerifyError(caller + " calls a VarHandle");
            }
            if (android.lacksMethod(owner, name, descriptor)) {
                super.visitLdcInsn(owner + "." + name + descriptor);
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(AndroidClassLoader.class),
                        "missing",
                        "(Ljava/lang/String;)V",
                        false);
            }
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }
}
