package dev.covey.zones.internal.gateway;

import dev.covey.ecs.error.Text;
import java.util.Optional;

/** Something that may be wrong for a while. It is logged when it begins, and not in every tick. */
final class Trouble {
    private static final System.Logger LOG = System.getLogger("dev.covey.zones");
    private static final int MAX_CHARS = 1000;

    private final System.Logger.Level level;
    private final String preamble;
    private String current = "";

    Trouble(System.Logger.Level level, String preamble) {
        this.level = level;
        this.preamble = preamble;
    }

    /** Sets what is wrong. The empty string says that nothing is. */
    void report(String description) {
        if (current.isEmpty() && !description.isEmpty()) {
            LOG.log(level, preamble + Text.printable(description, MAX_CHARS));
        }
        current = description;
    }

    void end() {
        current = "";
    }

    Optional<String> current() {
        return current.isEmpty() ? Optional.empty() : Optional.of(Text.printable(current, MAX_CHARS));
    }
}
