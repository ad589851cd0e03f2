package dev.covey.examples.arena.trial;

/**
 * What the bots have found.
 *
 * @param sent their notes
 * @param lost notes that got no receipt, or that the world no longer holds after one
 * @param duplicated notes that were booked or answered more than once
 * @param compared states, receipts and digests that were held against each other
 * @param mismatches those that differed
 */
public record Verdict(long sent, long lost, long duplicated, long compared, long mismatches) {
    public boolean isClean() {
        return compared > 0 && lost == 0 && duplicated == 0 && mismatches == 0;
    }
}
