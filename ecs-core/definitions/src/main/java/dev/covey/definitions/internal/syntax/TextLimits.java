package dev.covey.definitions.internal.syntax;

/** How large definitions may be. The manual lists these. */
public final class TextLimits {
    /** Of all files together. */
    public static final int MAX_BYTES = 64 << 20;

    public static final int MAX_FILES = 20_000;

    /** The parser takes time by the square of a token's length. */
    public static final int MAX_YAML_LINE = 1 << 20;

    /** Of lists and objects in a file. The deepest value on the deepest written entity needs about 330. */
    public static final int MAX_NESTING = 400;

    /** Of children, and of definitions that extend or contain each other. */
    public static final int MAX_DEPTH = 64;

    public static final int MAX_NAME = 100;

    /** Of all definitions together, with nested prefabs expanded. */
    public static final int MAX_ENTITIES = 250_000;

    /** Of all files together, with aliases and prefabs expanded. A string counts once more for each 8 characters. */
    public static final int MAX_VALUES = 10_000_000;

    public static final int MAX_PROBLEMS = 500;

    private TextLimits() {}

    /** Returns how many values a piece of text counts as. */
    public static int weightOf(String text) {
        return 1 + text.length() / 8;
    }
}
