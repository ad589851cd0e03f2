package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;

/** The names of core's types, on which this module does not depend, and of the classes that are generated for a game's. */
public final class CoreNames {
    /** The version of the contract in {@code dev.covey.ecs.spi} that generated code is written for. */
    public static final int SPI_VERSION = 5;

    public static final String ROOT = "dev.covey.ecs";
    public static final ClassName AFTER_KSP = spi("AfterKsp");
    public static final ClassName WRITTEN_BY_KSP = spi("WrittenByKsp");
    public static final ClassName ENTITY = root("Entity");
    public static final ClassName COLUMN = spi("Column");
    public static final ClassName GENERATED = spi("Generated");
    public static final ClassName PARAMETER = spi("Parameter");
    public static final ClassName QUERY_HOST = spi("QueryHost");
    public static final ClassName QUERY_SPEC = spi("QuerySpec");
    public static final ClassName REGISTERED = registry("Registered");
    public static final ClassName REGISTRY_ENTRY = registry("RegistryEntry");
    public static final ClassName TABLE_ROWS = spi("TableRows");
    public static final ClassName VIEW = spi("View");

    private CoreNames() {}

    public static ClassName root(String name) {
        return ClassName.get(ROOT, name);
    }

    public static ClassName spi(String name) {
        return ClassName.get(ROOT + ".spi", name);
    }

    private static ClassName registry(String name) {
        return ClassName.get(ROOT + ".spi.registry", name);
    }

    public static ClassName reflect(String name) {
        return ClassName.get(ROOT + ".reflect", name);
    }

    /** Returns the name of a class that is generated beside a type: {@code A.B} and {@code Mut} give {@code A_BMut}. */
    public static ClassName companion(ClassName type, String suffix) {
        return ClassName.get(
                type.packageName(), String.join("_", type.simpleNames()).replace('$', '_') + suffix);
    }

    public static ClassName columnsOf(ClassName type) {
        return companion(type, "_Type").nestedClass("Columns");
    }
}
