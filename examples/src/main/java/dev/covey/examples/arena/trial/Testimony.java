package dev.covey.examples.arena.trial;

import dev.covey.examples.arena.trial.Ledger.Head;
import dev.covey.examples.arena.trial.Ledger.Receipt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** All that the bots have sent and seen, which has to fit one history. Any thread may use it. */
final class Testimony {
    private final Map<NoteId, Long> unanswered = new HashMap<>();
    private final Set<NoteId> answered = new HashSet<>();
    private final Map<Long, Receipt> receiptsBySerial = new HashMap<>();
    private final Map<Long, Head> headsByTick = new HashMap<>();
    private final Map<Integer, Sighting> latest = new HashMap<>();
    private final Map<String, String> digestsByCheck = new HashMap<>();
    private long overwritten;
    private long duplicated;
    private long compared;
    private long mismatches;
    private long longestGapNanos;
    private long answerNanos;

    synchronized void sent(int bot, int number, long now) {
        unanswered.put(new NoteId(bot, number), now);
    }

    synchronized void received(Receipt receipt, long now) {
        NoteId note = new NoteId(receipt.bot(), receipt.number());
        if (!answered.add(note)) {
            duplicated++;
        }
        Long sentAt = unanswered.remove(note);
        answerNanos += sentAt == null ? 0 : now - sentAt;
        Receipt earlier = receiptsBySerial.put(receipt.serial(), receipt);
        if (earlier != null && !earlier.equals(receipt)) {
            overwritten++;
        }
    }

    /** Takes what a bot is shown in a frame. A tick is the same for all, and none is followed by an earlier one. */
    synchronized void saw(int bot, Head head, long now) {
        Sighting last = latest.get(bot);
        if (last != null) {
            longestGapNanos = Math.max(longestGapNanos, now - last.nanos);
            if (last.head.equals(head)) {
                return;
            }
            compare(head.tick() > last.head.tick() && head.entries() >= last.head.entries());
        }
        latest.put(bot, new Sighting(head, now));
        Head earlier = headsByTick.putIfAbsent(head.tick(), head);
        if (earlier != null) {
            compare(earlier.equals(head));
        }
    }

    /** Takes a node's digest of the whole world, at a place in the log. */
    synchronized void digest(String check, String digest) {
        String earlier = digestsByCheck.putIfAbsent(check, digest);
        if (earlier != null) {
            compare(earlier.equals(digest));
        }
    }

    /** Returns whether so many bots have all been shown something new since then. */
    synchronized boolean allSawSince(int bots, long nanos) {
        return latest.size() == bots && latest.values().stream().allMatch(last -> last.nanos - nanos > 0);
    }

    synchronized boolean isAnswered() {
        return unanswered.isEmpty();
    }

    /** Returns the longest that a bot has gone without state since the last call. */
    synchronized long takeLongestGapMillis() {
        long millis = longestGapNanos / 1_000_000;
        longestGapNanos = 0;
        return millis;
    }

    synchronized Totals totals() {
        return new Totals(answered.size(), answerNanos);
    }

    /** Rebuilds the chain from the receipts, and holds every head against it. Call it once, when all is quiet. */
    synchronized Verdict verdict() {
        for (Receipt receipt : receiptsBySerial.values()) {
            compare(receipt.serial() == 1 || receiptsBySerial.containsKey(receipt.serial() - 1));
            compare(receipt.hash() == Ledger.link(hashAt(receipt.serial() - 1), receipt.bot(), receipt.number()));
        }
        headsByTick.values().forEach(head -> compare(head.hash() == hashAt(head.entries())));
        long booked = latest.values().stream()
                .mapToLong(last -> last.head.entries())
                .max()
                .orElse(0);
        long sent = (long) answered.size() + unanswered.size();
        long takenBack = Math.max(overwritten, answered.size() - booked);
        return new Verdict(
                sent, unanswered.size() + takenBack, Math.max(duplicated, booked - sent), compared, mismatches);
    }

    private long hashAt(long serial) {
        Receipt receipt = receiptsBySerial.get(serial);
        return receipt == null ? Ledger.EMPTY.hash() : receipt.hash();
    }

    private void compare(boolean agrees) {
        compared++;
        mismatches += agrees ? 0 : 1;
    }

    /** The notes that have a receipt, and the sum of their waits for it. */
    record Totals(long notes, long nanos) {}

    private record NoteId(int bot, int number) {}

    private record Sighting(Head head, long nanos) {}
}
