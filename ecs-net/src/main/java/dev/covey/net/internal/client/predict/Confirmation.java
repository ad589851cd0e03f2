package dev.covey.net.internal.client.predict;

/**
 * A revision in which all predicted entities are known, and its tick.
 *
 * @param isComplete whether all else is known in it too
 */
record Confirmation(long revision, long tick, boolean isComplete) {}
