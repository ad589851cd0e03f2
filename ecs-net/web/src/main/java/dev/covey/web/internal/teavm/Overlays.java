package dev.covey.web.internal.teavm;

import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReader;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ModelUtils;
import org.teavm.parsing.ClassRefsRenamer;

/** Copies the members of each overlay into the class that it is named after. */
final class Overlays implements ClassHolderTransformer {
    private static final String HOME = "dev.covey.web.internal.overlay";
    private static final Set<String> OVERLAID = Set.of(
            "java.lang.Math", "java.lang.Runtime", "java.util.Collections", "java.util.UUID", "java.util.stream.Stream");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String name = type.getName();
        if (!OVERLAID.contains(name)) {
            return;
        }
        String overlayName = HOME + name.substring(name.lastIndexOf('.')) + "Overlay";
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
            if (!isDefaultConstructor(method)) {
                replace(type, renamer.rename(ModelUtils.copyMethod(method)));
            }
        }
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
