package dev.covey.ecs.internal.scene;

import dev.covey.ecs.internal.base.ClassMap;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the references that any object holds. A codec may decode to any library's classes, so no code can be generated for this. It
 * needs no names, so a shrinker changes nothing. The build for a browser gives {@link #valuesOf} another body.
 */
final class ObjectFields {
    private static final ClassMap<List<Field>> READABLE = new ClassMap<>();

    private ObjectFields() {}

    static List<Object> valuesOf(Object value) {
        List<Object> parts = new ArrayList<>();
        for (Field field : readableFields(value.getClass())) {
            try {
                parts.add(field.get(value));
            } catch (IllegalAccessException e) {
                throw new LinkageError(field + " was made accessible", e);
            }
        }
        return parts;
    }

    private static List<Field> readableFields(Class<?> type) {
        List<Field> fields = READABLE.get(type);
        if (fields == null) {
            fields = new ArrayList<>();
            ClassLoader platform = Object.class.getClassLoader();
            for (Class<?> each = type; each.getClassLoader() != platform; each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())
                            && !field.getType().isPrimitive()
                            && open(field)) {
                        fields.add(field);
                    }
                }
            }
            READABLE.put(type, fields);
        }
        return fields;
    }

    private static boolean open(Field field) {
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException closedModule) { // Android has neither that exception's class nor trySetAccessible.
            return false;
        }
    }
}
