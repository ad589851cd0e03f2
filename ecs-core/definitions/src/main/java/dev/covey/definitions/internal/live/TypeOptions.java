package dev.covey.definitions.internal.live;

import dev.covey.definitions.PrefabName;
import dev.covey.ecs.Indexed;
import java.lang.annotation.Annotation;
import java.util.List;

/**
 * How files may speak of types.
 *
 * @param preferred how the stable names start that a short name means, if it could mean several
 * @param annotations those that a declared type may have
 */
public record TypeOptions(String preferred, List<Class<? extends Annotation>> annotations) {
    public static final TypeOptions DEFAULTS = new TypeOptions("", List.of(PrefabName.class, Indexed.class));
}
