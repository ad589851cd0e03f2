package dev.covey.definitions.internal.syntax;

import dev.covey.ecs.error.Text;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in a file.
 *
 * @param parent the place of the list or object that holds it
 * @param key its key or index there
 */
public record TextPlace(String file, int line, @Nullable TextPlace parent, String key) {
    private static final int MAX_KEY_SHOWN = 100;

    public static TextPlace ofFile(String file) {
        return new TextPlace(file, 0, null, "");
    }

    TextPlace child(String childKey, int childLine) {
        return new TextPlace(file, childLine, this, childKey);
    }

    public String path() {
        String above = parent == null ? "" : parent.path();
        return above + (above.isEmpty() || key.isEmpty() ? "" : ".") + Text.printable(key, MAX_KEY_SHOWN);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
