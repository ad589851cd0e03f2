package dev.covey.processor;

import com.palantir.javapoet.ClassName;

/** The names of the library's types, on which this module does not depend. */
final class Api {
    /** The version of the contract in {@code dev.covey.ecs.spi} that generated code is written for. */
    static final int SPI_VERSION = 1;

    static final String ROOT = "dev.covey.ecs";

    static final ClassName ENTITY = root("Entity");
    static final ClassName COLUMN = spi("Column");
    static final ClassName GENERATED = spi("Generated");
    static final ClassName PARAMETER = spi("Parameter");
    static final ClassName QUERY_HOST = spi("QueryHost");
    static final ClassName QUERY_SPEC = spi("QuerySpec");
    static final ClassName TABLE_ROWS = spi("TableRows");
    static final ClassName VIEW = spi("View");

    private Api() {}

    static ClassName root(String name) {
        return ClassName.get(ROOT, name);
    }

    static ClassName spi(String name) {
        return ClassName.get(ROOT + ".spi", name);
    }

    static ClassName reflect(String name) {
        return ClassName.get(ROOT + ".reflect", name);
    }
}
