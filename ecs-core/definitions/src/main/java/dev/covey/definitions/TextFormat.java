package dev.covey.definitions;

import java.util.Locale;
import java.util.Optional;

/** The two ways to write definitions. */
public enum TextFormat {
    /** JSON, in which comments and trailing commas are allowed: {@code .json} and {@code .jsonc}. */
    JSON,
    /** YAML, with anchors, aliases and merge keys: {@code .yaml} and {@code .yml}. */
    YAML;

    /** Returns the format that a file's name ends in, in any letter case. */
    public static Optional<TextFormat> ofFile(String name) {
        return switch (name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".json", ".jsonc" -> Optional.of(JSON);
            case ".yaml", ".yml" -> Optional.of(YAML);
            default -> Optional.empty();
        };
    }
}
