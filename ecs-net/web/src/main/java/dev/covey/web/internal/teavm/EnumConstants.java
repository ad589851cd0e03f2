package dev.covey.web.internal.teavm;

import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** Keeps the fields of enum constants, from which Covey describes an enum that its processor has not seen. */
public final class EnumConstants extends SimpleReflectionPolicy {
    @Override
    protected void setup() {
        selectClasses(ENUM).reflectableFields(field -> PUBLIC.test(field) && STATIC.test(field));
    }
}
