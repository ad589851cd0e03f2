package dev.covey.definitions;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Text;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/** Definitions cannot be used. It lists all that is wrong with them, and the game is as it was. */
public final class DefinitionException extends CoveyException {
    private static final long serialVersionUID = 1L;

    private final Problem[] problems;

    /** Creates an exception whose message has a line for each problem. */
    public DefinitionException(List<Problem> problems) {
        super(problems.stream()
                .map(Problem::toString)
                .collect(Collectors.joining(
                        "\n",
                        "The definitions have " + problems.size()
                                + (problems.size() == 1 ? " problem:\n" : " problems:\n"),
                        "")));
        this.problems = problems.toArray(new Problem[0]);
    }

    /** Returns the problems, by file and line. */
    public List<Problem> problems() {
        return List.of(problems);
    }

    /**
     * One fault in a file.
     *
     * @param file the source's name and the file's path in it
     * @param line the line, from 1, or 0 for the file as a whole
     * @param path the keys that lead to the value, such as {@code prefabs.goblin.components.Health}
     * @param message what is wrong, and the fix
     */
    public record Problem(String file, int line, String path, String message) implements Serializable {
        @Override
        public String toString() {
            return Text.printable(
                    file + (line > 0 ? ":" + line : "") + ": " + (path.isEmpty() ? "" : path + ": ") + message);
        }
    }
}
