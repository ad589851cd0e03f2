package dev.covey.web.internal.teavm;

import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReader;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ModelUtils;
import org.teavm.model.util.ProgramUtils;
import org.teavm.parsing.ClassRefsRenamer;

/** Copies the members of each overlay into the class that it is named after. */
final class Overlays implements ClassHolderTransformer {
    private static final String HOME = "dev.covey.web.internal.overlay";
    private static final String ORIGINAL = "original";
    static final Set<String> FOR_JAVASCRIPT = Set.of("java.lang.reflect.Array");
    static final Set<String> FOR_ALL = Set.of(
            "java.io.OutputStreamWriter",
            "java.lang.Class",
            "java.lang.Double",
            "java.lang.Float",
            "java.lang.Math",
            "java.lang.Runtime",
            "java.lang.StrictMath",
            "java.nio.charset.CharsetDecoder",
            "java.nio.charset.CharsetEncoder",
            "java.nio.charset.impl.UTF8Decoder",
            "java.nio.charset.impl.UTF8Encoder",
            "java.time.Duration",
            "java.util.ArrayDeque",
            "java.util.BitSet",
            "java.util.Collections",
            "java.util.PriorityQueue",
            "java.util.Random",
            "java.util.TreeMap",
            "java.util.TreeMap$EntryIterator",
            "java.util.TreeMap$MapView",
            "java.util.UUID",
            "java.util.stream.doubleimpl.SimpleDoubleStreamImpl",
            "java.util.stream.impl.SimpleStreamImpl",
            "java.util.stream.intimpl.SimpleIntStreamImpl",
            "java.util.stream.longimpl.SimpleLongStreamImpl",
            "org.eclipse.collections.api.factory.ServiceLoaderUtils");

    private final Set<String> overlaid;

    Overlays(Set<String> overlaid) {
        this.overlaid = overlaid;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String name = type.getName();
        if (!overlaid.contains(name)) {
            return;
        }
        String overlayName = HOME + name.substring(name.lastIndexOf('.')).replace("$", "") + "Overlay";
        ClassReader overlay = context.getHierarchy().getClassSource().get(overlayName);
        ClassRefsRenamer renamer =
                new ClassRefsRenamer(new ReferenceCache(), other -> other.equals(overlayName) ? name : other);
        type.getInterfaces().addAll(overlay.getInterfaces());
        for (FieldReader field : overlay.getFields()) {
            FieldHolder old = type.getField(field.getName());
            if (old != null) {
                type.removeField(old);
            }
            type.addField(renamer.rename(ModelUtils.copyField(field)));
        }
        for (MethodReader method : overlay.getMethods()) {
            if (method.getName().startsWith(ORIGINAL)) {
                keepOriginal(type, method.getDescriptor());
            }
        }
        for (MethodReader method : overlay.getMethods()) {
            if (!method.hasModifier(ElementModifier.NATIVE) && !isDefaultConstructor(method)) {
                replace(type, renamer.rename(ModelUtils.copyMethod(method)));
            }
        }
    }

    private static void keepOriginal(ClassHolder type, MethodDescriptor alias) {
        String rest = alias.getName().substring(ORIGINAL.length());
        String name = Character.toLowerCase(rest.charAt(0)) + rest.substring(1);
        MethodHolder original = type.getMethod(new MethodDescriptor(name, alias.getSignature()));
        MethodHolder kept = new MethodHolder(alias);
        kept.getModifiers().addAll(original.getModifiers());
        kept.setProgram(ProgramUtils.copy(original.getProgram()));
        type.addMethod(kept);
    }

    // Java gives every class a constructor, but the overlaid class keeps its own.
    private static boolean isDefaultConstructor(MethodReader method) {
        return method.getName().equals("<init>") && method.parameterCount() == 0;
    }

    private static void replace(ClassHolder type, MethodHolder method) {
        MethodHolder old = type.getMethod(method.getDescriptor());
        if (old != null) {
            type.removeMethod(old);
        }
        type.addMethod(method);
    }
}
