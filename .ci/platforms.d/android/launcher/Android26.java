package dev.covey.probe.android;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;

/** The classes and members that Android 8 has, from the signature file that the property {@code signature} names. */
final class Android26 {
    private final Map<String, Clazz> classes;

    Android26() throws IOException {
        try (InputStream in = Files.newInputStream(Path.of(System.getProperty("signature")))) {
            classes = SignatureChecker.loadClasses(in);
        }
    }

    boolean hasClass(String name) {
        return classes.containsKey(name);
    }

    /** Returns whether Android has a class, but not a method of it. */
    boolean lacksMethod(String owner, String name, String descriptor) {
        boolean takesAnything = owner.equals("java/lang/invoke/MethodHandle") && name.matches("invoke(Exact)?");
        return hasClass(owner) && !takesAnything && !hasMember(owner, name + descriptor);
    }

    /** Takes a method as its name and descriptor, and a field with # between those. */
    boolean hasMember(String owner, String member) {
        Clazz type = classes.get(owner);
        return type != null
                && (type.getSignatures().contains(member)
                        || hasMember(type.getSuperClass(), member)
                        || Stream.of(type.getSuperInterfaces()).anyMatch(each -> hasMember(each, member)));
    }
}
