package dev.covey.ecs;

/**
 * Asks the app to stop. {@link App#run} returns it, and a game's own loop finds it in {@link App#exitRequest}.
 *
 * @param code the process's exit code: 0 for success
 */
@Message
public record AppExit(int code) {
    /** An exit with code 0. */
    public static final AppExit SUCCESS = new AppExit(0);
}
