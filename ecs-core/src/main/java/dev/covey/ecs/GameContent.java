package dev.covey.ecs;

import java.util.List;

/**
 * Data from outside the code that a game's rules depend on, such as its definition files. Once it is
 * {@linkplain PluginAccess#declareContent declared}, a replay or a peer with other content is refused, and the refusal names the item.
 */
public interface GameContent {
    /** Returns a short line for each item in force, sorted. A line names its item, and differs whenever the item does. */
    List<String> facts();

    /** Returns whether a recorded message brings in just the content that this app has. Its replay then plays, however it began. */
    boolean arrivesWith(Object message);
}
