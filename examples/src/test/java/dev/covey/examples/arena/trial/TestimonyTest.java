package dev.covey.examples.arena.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.examples.arena.trial.Ledger.Head;
import dev.covey.examples.arena.trial.Ledger.Receipt;
import org.junit.jupiter.api.Test;

/** Each figure of the demo moves when a server commits its fault. */
class TestimonyTest {
    private final Testimony testimony = new Testimony();

    @Test
    void oneHistoryIsClean() {
        send(send(Ledger.EMPTY, 0), 1);
        assertThat(testimony.verdict().isClean()).isTrue();
    }

    @Test
    void aNoteWithNoReceiptIsLost() {
        send(Ledger.EMPTY, 0);
        testimony.sent(0, 1, 0);
        assertThat(testimony.verdict().lost()).isOne();
    }

    @Test
    void aNoteThatIsTakenBackIsLostAndItsHistoryDiffers() {
        send(Ledger.EMPTY, 0);
        send(Ledger.EMPTY, 1);
        Verdict verdict = testimony.verdict();
        assertThat(verdict.lost()).isOne();
        assertThat(verdict.mismatches()).isPositive();
    }

    @Test
    void aNoteThatIsBookedTwiceIsDuplicated() {
        book(send(Ledger.EMPTY, 0), 0);
        assertThat(testimony.verdict().duplicated()).isOne();
    }

    @Test
    void nodesWithOtherDigestsMismatch() {
        testimony.digest("64", "aa");
        testimony.digest("64", "ab");
        assertThat(testimony.verdict().mismatches()).isOne();
    }

    @Test
    void aGapCountsWhileItLasts() {
        testimony.saw(0, Ledger.EMPTY, 0);
        testimony.saw(0, Ledger.EMPTY, 2_000_000_000);
        assertThat(testimony.takeLongestGapMillis()).isEqualTo(2000);
    }

    private Head send(Head head, int number) {
        testimony.sent(0, number, 0);
        return book(head, number);
    }

    private Head book(Head head, int number) {
        Head next = new Head(head.tick() + 1, head.entries() + 1, Ledger.link(head.hash(), 0, number));
        testimony.received(new Receipt(0, 0, number, next.entries(), next.hash()), 0);
        testimony.saw(0, next, 0);
        return next;
    }
}
