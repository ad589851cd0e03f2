package dev.covey.zones.internal.gateway;

import dev.covey.net.ReliableLink;
import dev.covey.net.transport.ClientTransport;
import dev.covey.zones.internal.link.Frame;
import dev.covey.zones.internal.link.Password;
import dev.covey.zones.internal.link.SignedLink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the node that speaks for a neighbour. It calls all of them at once, since only a leader answers, and keeps the first that does. */
final class Dialler {
    private static final long PAUSE_NANOS = 250_000_000;

    private final ClientTransport transport;
    private final Password password;
    private final String zone;
    private final Neighbour neighbour;
    private final List<Attempt> attempts;
    private final Trouble trouble;

    Dialler(ClientTransport transport, Password password, String zone, Neighbour neighbour) {
        this.transport = transport;
        this.password = password;
        this.zone = zone;
        this.neighbour = neighbour;
        attempts = neighbour.gateways().stream().map(Attempt::new).toList();
        trouble = new Trouble(
                System.Logger.Level.WARNING,
                "Zone " + zone + " cannot reach zone " + neighbour.name() + ", so hand-overs to it wait. ");
    }

    /** Moves the attempts on, and returns a link with its first frame once one has come. */
    @Nullable
    Answer advance(long nowNanos) {
        for (Attempt attempt : attempts) {
            Answer answer = attempt.advance(nowNanos);
            if (answer != null) {
                hangUp("Another node has answered.");
                trouble.end();
                return answer;
            }
        }
        if (attempts.stream().noneMatch(attempt -> attempt.failure.isEmpty())) {
            trouble.report(String.join(
                    " ", attempts.stream().map(attempt -> attempt.failure).toList()));
        }
        return null;
    }

    Trouble trouble() {
        return trouble;
    }

    void hangUp(String reason) {
        for (Attempt attempt : attempts) {
            if (attempt.link != null) {
                attempt.link.close(reason);
            }
            attempt.link = null;
            attempt.failure = "";
        }
    }

    record Answer(SignedLink link, Frame first) {}

    private final class Attempt {
        private final String address;
        private @Nullable SignedLink link;
        private String failure = "";
        private long changedNanos;

        Attempt(String address) {
            this.address = address;
        }

        @Nullable
        Answer advance(long nowNanos) {
            if (link == null && (failure.isEmpty() || nowNanos - changedNanos >= PAUSE_NANOS)) {
                open(nowNanos);
            }
            SignedLink calling = link;
            if (calling == null) {
                return null;
            }
            calling.receive();
            Frame first = calling.poll();
            if (first != null) {
                link = null;
                return new Answer(calling, first);
            }
            calling.transmit();
            calling.closeReason().ifPresent(reason -> fail(reason, nowNanos));
            return null;
        }

        private void open(long nowNanos) {
            try {
                ReliableLink opened = ReliableLink.opened(transport, transport.open(address), Gateway.TIMEOUT);
                link = SignedLink.call(opened, password, zone, neighbour.name());
            } catch (IllegalArgumentException badAddress) {
                fail(String.valueOf(badAddress.getMessage()), nowNanos);
            }
        }

        private void fail(String reason, long nowNanos) {
            link = null;
            failure = address + ": " + reason;
            changedNanos = nowNanos;
        }
    }
}
