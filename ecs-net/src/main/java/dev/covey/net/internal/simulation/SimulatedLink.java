package dev.covey.net.internal.simulation;

import dev.covey.net.transport.Link;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** One end of a pair of pipes. */
final class SimulatedLink implements Link {
    /** When an end learns that its link is over, and why. */
    private record Ending(long tick, String reason) {}

    private static final Ending NEVER = new Ending(Long.MAX_VALUE, "");

    private final Route route;
    private final Pipe out;
    private final Pipe in;
    private final String peer;
    private final AtomicReference<Ending> ending = new AtomicReference<>(NEVER);
    private SimulatedLink other = this;

    SimulatedLink(Route route, Pipe out, Pipe in, String peer) {
        this.route = route;
        this.out = out;
        this.in = in;
        this.peer = peer;
    }

    /** Makes the link's other end. */
    SimulatedLink otherEnd(String thisEnd) {
        other = new SimulatedLink(route, in, out, thisEnd);
        other.other = this;
        return other;
    }

    @Override
    public boolean isOpen() {
        return route.tick() < ending().tick();
    }

    @Override
    public Optional<String> closeReason() {
        return isOpen() ? Optional.empty() : Optional.of(ending().reason());
    }

    @Override
    public int writableBytes() {
        return isOpen() ? out.writableBytes() : 0;
    }

    @Override
    public void send(byte[] datagram, int length) {
        if (isOpen()) {
            out.send(datagram, length);
        } else {
            Pipe.requireDatagram(datagram, length);
        }
    }

    @Override
    public int receive(byte[] into) {
        return in.receive(into, Math.min(route.tick(), ending().tick()));
    }

    @Override
    public String peer() {
        return peer;
    }

    @Override
    public void close() {
        if (isOpen()) {
            endAt(route.tick(), "The link was closed on this side.");
            other.endAt(out.signalArrival(), "The other side closed the link.");
        }
    }

    void endAt(long tick, String reason) {
        ending.accumulateAndGet(new Ending(tick, reason), (known, next) -> next.tick() < known.tick() ? next : known);
    }

    private Ending ending() {
        return Objects.requireNonNull(ending.get());
    }
}
