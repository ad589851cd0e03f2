package dev.covey.ecs;

import dev.covey.ecs.error.CoveyException;
import java.util.List;

/**
 * Named texts, such as files of definitions, that a plugin {@linkplain Diagnostics#offerTexts offers} for tools to show and
 * edit. Each method is called on the app's thread, between ticks.
 */
public interface EditableTexts {
    /** Returns the names, in the order to show them. */
    List<String> names();

    /** Returns the text that the game is using under one of the {@link #names}. */
    String read(String name);

    /**
     * Replaces the text under one of the {@link #names}. What that changes in the simulation must enter it as input, so that
     * replays hold it.
     *
     * @throws CoveyException with all that is wrong with the text, one error to a line; nothing has changed then
     */
    void write(String name, String text);

    /** Returns what the plugin could not take from elsewhere, such as the errors in a file that was changed on disk. */
    default List<String> problems() {
        return List.of();
    }
}
