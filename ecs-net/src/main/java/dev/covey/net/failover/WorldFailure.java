package dev.covey.net.failover;

/**
 * Why a {@link LoggedServer}'s world has stopped.
 *
 * @param tick the last tick that was completed
 * @param reason what was thrown, in words for a log
 */
public record WorldFailure(long tick, String reason) {}
