package dev.covey.net.internal.client;

import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Dials several servers at once and sends to all, until one answers and the link becomes that one's. Only the node that serves
 * answers, so no address is waited for in turn, and the link to the next leader is set up while it is still being elected.
 */
final class RacingLink implements Link {
    private static final long REDIAL_ENDED_NANOS = 250_000_000;
    // A node that was restarted does not know the link, and its silence looks like a follower's.
    private static final long REDIAL_SILENT_NANOS = 3_000_000_000L;
    private static final long GIVE_UP_NANOS = 8_000_000_000L;

    private final List<Attempt> attempts = new ArrayList<>();
    private final LongSupplier clock;
    private final long startNanos;
    private @Nullable Link winner;
    private @Nullable String ending;

    RacingLink(List<Supplier<Link>> dialers, LongSupplier clock) {
        this.clock = clock;
        startNanos = clock.getAsLong();
        dialers.forEach(dialer -> attempts.add(new Attempt(dialer, startNanos)));
    }

    @Override
    public boolean isOpen() {
        return winner != null ? winner.isOpen() : attempts.stream().anyMatch(attempt -> attempt.link.isOpen());
    }

    @Override
    public Optional<String> closeReason() {
        return winner != null ? winner.closeReason() : Optional.ofNullable(ending);
    }

    @Override
    public int writableBytes() {
        return winner != null
                ? winner.writableBytes()
                : attempts.stream()
                        .mapToInt(attempt -> attempt.link.writableBytes())
                        .max()
                        .orElse(0);
    }

    @Override
    public void send(byte[] datagram, int length) {
        if (winner != null) {
            winner.send(datagram, length);
        } else {
            attempts.forEach(attempt -> attempt.link.send(datagram, length));
        }
    }

    @Override
    public int receive(byte[] into) {
        if (winner != null) {
            return winner.receive(into);
        }
        if (ending != null) {
            return -1;
        }
        long now = clock.getAsLong();
        for (Attempt attempt : attempts) {
            int length = attempt.link.receive(into);
            if (length >= 0) {
                winner = attempt.link;
                attempts.remove(attempt);
                attempts.forEach(loser -> loser.link.close());
                attempts.clear();
                return length;
            }
            attempt.redialIfDue(now);
        }
        if (now - startNanos >= GIVE_UP_NANOS) {
            end(attempts.stream().map(Attempt::outcome).collect(Collectors.joining(" ", "No server is serving. ", "")));
        }
        return -1;
    }

    @Override
    public String peer() {
        return winner != null
                ? winner.peer()
                : attempts.stream().map(attempt -> attempt.link.peer()).collect(Collectors.joining(", "));
    }

    @Override
    public void close() {
        if (winner != null) {
            winner.close();
        } else if (ending == null) {
            end("The link was closed on this side.");
        }
    }

    private void end(String reason) {
        ending = reason;
        attempts.forEach(attempt -> attempt.link.close());
    }

    private static final class Attempt {
        private final Supplier<Link> dialer;
        private Link link;
        private long dialedNanos;
        private @Nullable String lastFailure;

        Attempt(Supplier<Link> dialer, long nowNanos) {
            this.dialer = dialer;
            link = dialer.get();
            dialedNanos = nowNanos;
        }

        void redialIfDue(long nowNanos) {
            String failure = link.closeReason().orElse(null);
            if (nowNanos - dialedNanos >= (failure == null ? REDIAL_SILENT_NANOS : REDIAL_ENDED_NANOS)) {
                lastFailure = failure;
                link.close();
                link = dialer.get();
                dialedNanos = nowNanos;
            }
        }

        String outcome() {
            return link.peer() + ": " + (link.isOpen() || lastFailure == null ? "no answer." : lastFailure);
        }
    }
}
