package dev.covey.ecs.runtime;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import java.util.regex.Pattern;

/** Checks a mod's names. They go into saves, errors and the paths of fields, so they have the form of Java's own. */
final class RuntimeNames {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern WORDS = Pattern.compile(WORD + "(\\.[A-Za-z0-9_]+)*");
    private static final int QUOTED_CHARS = 40;

    private RuntimeNames() {}

    static String simple(String of, String name) {
        return require(of, name, WORD, "");
    }

    static String qualified(String of, String name) {
        return require(of, name, WORDS, ", and single dots between words");
    }

    private static String require(String of, String name, Pattern form, String dots) {
        if (name.length() > RuntimeType.MAX_NAME_LENGTH) {
            throw new LimitException("The name of " + of + " is too long: length=" + name.length() + " limit="
                    + RuntimeType.MAX_NAME_LENGTH + ". Shorten " + Text.printable(name, QUOTED_CHARS));
        }
        if (!form.matcher(name).matches()) {
            throw new InvalidDataException(Text.quote(name) + " cannot be the name of " + of
                    + ". Use ASCII letters, digits and underscores, with no digit first" + dots + ".");
        }
        return name;
    }
}
