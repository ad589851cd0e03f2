package dev.covey.web.internal.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.reflection.AnnotationGenerationHelper;

/**
 * Lets a scene find an entity inside a value with a codec, for which a JVM uses reflection. Each class gets a method that
 * lists what its fields refer to. TeaVM leaves those out of a page that makes no scene. As on a JVM, the JDK's classes stay closed.
 */
final class ReferenceFields implements ClassHolderTransformer {
    private static final String READER = "dev.covey.ecs.internal.scene.ObjectFields";
    private static final MethodDescriptor VALUES_OF = new MethodDescriptor("valuesOf", Object.class, List.class);
    private static final MethodDescriptor LIST = new MethodDescriptor("covey$listReferences", List.class, void.class);
    private static final MethodReference ADD = new MethodReference(List.class, "add", Object.class, boolean.class);
    private static final String OBJECT = Object.class.getName();

    /** The roots of the types that look like classes, but whose values are no objects in WebAssembly. */
    private static final List<String> FOREIGN = List.of(
            "org.teavm.jso.JSObject",
            "org.teavm.interop.Address",
            "org.teavm.interop.Function",
            "org.teavm.interop.Structure");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String name = type.getName();
        if (name.equals(READER)) {
            replaceReflection(type.getMethod(VALUES_OF), context.getHierarchy());
        } else if (name.equals(OBJECT)) {
            addListing(type, List.of(), context.getHierarchy());
        } else if (!isPlatforms(name)) {
            List<FieldHolder> references = type.getFields().stream()
                    .filter(field -> !field.hasModifier(ElementModifier.STATIC)
                            && isJavaObject(field.getType(), context.getHierarchy()))
                    .toList();
            if (!references.isEmpty()) {
                addListing(type, references, context.getHierarchy());
            }
        }
    }

    private static boolean isPlatforms(String name) {
        return name.startsWith("java.")
                || name.startsWith("org.teavm.")
                || name.endsWith(AnnotationGenerationHelper.ANNOTATION_IMPLEMENTOR_SUFFIX);
    }

    private static boolean isJavaObject(ValueType type, ClassHierarchy hierarchy) {
        if (type instanceof ValueType.Array array) {
            return isJavaObject(array.getItemType(), hierarchy);
        }
        return type instanceof ValueType.Object object
                && FOREIGN.stream().noneMatch(root -> hierarchy.isSuperType(root, object.getClassName(), false));
    }

    private static void replaceReflection(MethodHolder valuesOf, ClassHierarchy hierarchy) {
        ProgramEmitter code = ProgramEmitter.create(valuesOf, hierarchy);
        ValueEmitter found = code.construct(ArrayList.class).cast(List.class);
        code.var(1, Object.class).invokeVirtual(new MethodReference(OBJECT, LIST), found);
        found.returnValue();
    }

    private static void addListing(ClassHolder type, List<FieldHolder> references, ClassHierarchy hierarchy) {
        MethodHolder method = new MethodHolder(LIST);
        method.setLevel(AccessLevel.PUBLIC);
        type.addMethod(method);
        ProgramEmitter code = ProgramEmitter.create(method, hierarchy);
        ValueEmitter self = code.var(0, type);
        ValueEmitter found = code.var(1, List.class);
        for (FieldHolder field : references) {
            found.invokeVirtual(ADD, self.getField(field.getName(), field.getType()));
        }
        if (!type.getName().equals(OBJECT)) {
            self.invokeSpecial(new MethodReference(type.getParent(), LIST), found);
        }
        code.exit();
    }
}
