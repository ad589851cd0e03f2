package dev.covey.ecs;

/**
 * Says that an app's state is {@linkplain Diagnostics#dictate decided elsewhere}, so that tools must not edit or rewind it.
 *
 * @param reason a sentence for the person who is refused
 * @param waits whether the source waits for the app, so that a tool may still pause it
 */
public record Dictation(String reason, boolean waits) {
    /** Returns a dictation by a server or by peers, which go on whatever this app does. */
    public static Dictation live(String reason) {
        return new Dictation(reason, false);
    }

    /** Returns a dictation by a recording, which waits. */
    public static Dictation recorded(String reason) {
        return new Dictation(reason, true);
    }
}
