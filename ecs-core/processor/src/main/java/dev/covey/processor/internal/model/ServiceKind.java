package dev.covey.processor.internal.model;

import com.palantir.javapoet.ClassName;

/**
 * The parameter types through which a system reaches something other than its entity's components. The names are also those of
 * core's {@code Parameter.Role}s.
 */
public enum ServiceKind {
    WORLD("World", false),
    COMMANDS("Commands", false),
    QUERY("Query", true),
    RES("Res", true),
    RES_MUT("ResMut", false),
    LOCAL("Local", true),
    SCRATCH("Scratch", true),
    MESSAGE_READER("MessageReader", true),
    MESSAGE_WRITER("MessageWriter", false),
    REMOVED_COMPONENTS("RemovedComponents", true),
    RELATIONS("Relations", true),
    LINKS("Links", true),
    INDEX("Index", true),
    INPUTS("Inputs", true),
    STATE("State", true),
    NEXT_STATE("NextState", false);

    private final String simpleName;
    private final boolean allowedInConditions;

    ServiceKind(String simpleName, boolean allowedInConditions) {
        this.simpleName = simpleName;
        this.allowedInConditions = allowedInConditions;
    }

    public ClassName type() {
        return CoreNames.root(simpleName);
    }

    public boolean isGeneric() {
        return this != WORLD && this != COMMANDS;
    }

    public boolean isAllowedInConditions() {
        return allowedInConditions;
    }
}
