package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.Set;

/**
 * A class that a declaration names, as far as its own header tells. It says nothing of fields, so it can be read for any class.
 *
 * @param roles at most one, if the class is well formed
 */
public record GameClass(ClassName name, Set<DataRole> roles, Set<Marker> markers) {
    public String simpleName() {
        return name.simpleName();
    }

    public boolean is(DataRole role) {
        return roles.contains(role);
    }

    public boolean is(Marker marker) {
        return markers.contains(marker);
    }

    /** Returns whether it is a component or a resource. Only those can have views. */
    public boolean isState() {
        return is(DataRole.COMPONENT) || is(DataRole.RESOURCE);
    }

    /** Returns whether a component's values are outside its entity's table. */
    public boolean isSparse() {
        return is(Marker.TRANSIENT) || is(Marker.SPARSE);
    }

    /** Returns whether it may be written in place. A relationship may not, as the index of its sources would miss that. */
    public boolean isMutable() {
        return !is(Marker.IMMUTABLE) && !is(Marker.RELATIONSHIP);
    }

    /** What a class can be besides its role. Most stand for the annotation, or the annotation's member, of that name. */
    public enum Marker {
        RECORD,
        /** A record with a {@code @Default}, or with no fields. */
        HAS_DEFAULT,
        TRANSIENT,
        DERIVED,
        SHAREABLE,
        SPARSE,
        IMMUTABLE,
        RELATIONSHIP,
        DESPAWN_WITH_TARGET,
        LINK,
        SYMMETRIC,
        ONE_TO_ONE,
        HANDWRITTEN,
        QUERY_DATA
    }
}
