package dev.covey.net.peer;

/**
 * How a newcomer got the state of a running match.
 *
 * @param tick the tick of that state
 * @param patched whether it came as a patch to an older state, and not whole
 * @param sentBytes the size of what was sent
 * @param stateBytes the size of the state as a save
 */
public record Transfer(long tick, boolean patched, int sentBytes, int stateBytes) {}
