package dev.covey.net.internal.patch;

import dev.covey.net.internal.patch.OldIndex.Match;
import dev.covey.net.patch.PatchException.Stage;

/**
 * Cuts the new file into stretches that each lie along one part of the old, by the rule of Colin Percival's bsdiff: keep
 * an alignment until an exact match elsewhere mends more than eight of its mismatches.
 *
 * <p>Such a match has to span nine mismatches, so only mismatches are looked up. No byte is then in more than nine searches
 * that fail, whereas a search from every byte takes quadratic time on repetitive data.
 */
public final class Aligner {
    private static final int MISMATCHES = 9;

    private final byte[] old;
    private final byte[] updated;
    private final OldIndex index;
    private final PatchBudget.Counter work;
    private final InstructionList script;

    // Where the present stretch starts in the new file, and what to add to a new position to get the old one.
    private int start;
    private int shift;

    private Aligner(byte[] old, byte[] updated, PatchBudget budget) {
        this.old = old;
        this.updated = updated;
        index = new OldIndex(old, budget);
        work = budget.matchWork;
        script = new InstructionList(budget);
    }

    public static InstructionList align(byte[] old, byte[] updated, PatchBudget budget) {
        return updated.length == 0 ? new InstructionList(budget) : new Aligner(old, updated, budget).align();
    }

    private InstructionList align() {
        int[] recent = new int[MISMATCHES];
        int seen = 0;
        int last = nextMismatch(0);
        while (last < updated.length) {
            recent[seen++ % MISMATCHES] = last;
            int first = recent[seen % MISMATCHES];
            int next = last + 1;
            if (seen >= MISMATCHES && index.mayHold(updated, first, next)) {
                Match match = index.longestMatch(updated, first);
                if (first + match.length() > last) {
                    realign(first, match.oldPosition() - first);
                    next = first + match.length();
                    seen = 0;
                }
            }
            last = nextMismatch(next);
        }
        int kept = reachForward(updated.length);
        script.add(kept, updated.length - start - kept, 0);
        return script;
    }

    private int nextMismatch(int from) {
        return from + shift < old.length ? from + index.sharedLength(from + shift, updated, from) : from;
    }

    /** Ends the present stretch and starts the next, each grown into the gap before an exact match. */
    private void realign(int matchStart, int nextShift) {
        int end = start + reachForward(matchStart);
        int nextStart = matchStart - reachBack(matchStart, nextShift);
        if (end > nextStart) {
            end = bestCut(nextStart, end, nextShift);
            nextStart = end;
        }
        script.add(end - start, nextStart - end, (nextStart + nextShift) - (end + shift));
        start = nextStart;
        shift = nextShift;
    }

    /** Returns the length from the stretch's start in which matches outnumber mismatches by the most. */
    private int reachForward(int limit) {
        int most = Math.min(limit - start, old.length - (start + shift));
        return bestReach(start, 1, most, shift);
    }

    private int reachBack(int matchStart, int nextShift) {
        int most = Math.min(matchStart - start, matchStart + nextShift);
        return bestReach(matchStart - 1, -1, most, nextShift);
    }

    private int bestReach(int from, int step, int most, int alignment) {
        work.reserve(most, Stage.MATCH);
        int best = 0;
        int bestLead = 0;
        int lead = 0;
        for (int i = 0; i < most; i++) {
            lead += 2 * agreement(from + i * step, alignment) - 1;
            if (lead > bestLead) {
                bestLead = lead;
                best = i + 1;
            }
        }
        return best;
    }

    /** Returns where to change alignment so that the most bytes match, in a range that both stretches claim. */
    private int bestCut(int from, int to, int nextShift) {
        work.reserve(2L * (to - from), Stage.MATCH);
        int best = from;
        int bestLead = 0;
        int lead = 0;
        for (int i = from; i < to; i++) {
            lead += agreement(i, shift) - agreement(i, nextShift);
            if (lead > bestLead) {
                bestLead = lead;
                best = i + 1;
            }
        }
        return best;
    }

    private int agreement(int position, int alignment) {
        return updated[position] == old[position + alignment] ? 1 : 0;
    }
}
