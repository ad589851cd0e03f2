package dev.covey.web.internal.overlay;

import org.jspecify.annotations.Nullable;

/** Answers from a class's name, as TeaVM leaves other facts out of the page. */
final class ClassOverlay {
    /** TeaVM does not mark a lambda's class. */
    public boolean isSynthetic() {
        return getName().contains("$lambda$_");
    }

    /** The compiler numbers local and anonymous classes, which have no such name. */
    public @Nullable String getCanonicalName() {
        Class<?> element = getComponentType();
        if (element != null) {
            String name = element.getCanonicalName();
            return name == null ? null : name + "[]";
        }
        return isSynthetic() || getName().matches(".*\\$\\d.*")
                ? null
                : getName().replace('$', '.');
    }

    native String getName();

    native @Nullable Class<?> getComponentType();
}
