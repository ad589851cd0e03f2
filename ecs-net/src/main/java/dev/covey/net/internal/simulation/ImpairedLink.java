package dev.covey.net.internal.simulation;

import dev.covey.net.transport.Link;
import java.util.Optional;

/** A real link with a pipe before it in each direction. Flushing may come from another thread than the link's user. */
final class ImpairedLink implements Link {
    private final Link real;
    private final Route route;
    private final Pipe out;
    private final Pipe in;
    private final byte[] passing = new byte[MAX_DATAGRAM_BYTES];

    ImpairedLink(Link real, Route route, Pipe out, Pipe in) {
        this.real = real;
        this.route = route;
        this.out = out;
        this.in = in;
    }

    /** Passes on what is due by a tick. */
    synchronized void release(long tick) {
        for (int length = out.receive(passing, tick); length >= 0; length = out.receive(passing, tick)) {
            real.send(passing, length);
        }
    }

    @Override
    public boolean isOpen() {
        return real.isOpen();
    }

    @Override
    public Optional<String> closeReason() {
        return real.closeReason();
    }

    @Override
    public synchronized int writableBytes() {
        return Math.max(0, Math.min(out.writableBytes(), real.writableBytes() - out.queuedBytes()));
    }

    @Override
    public void send(byte[] datagram, int length) {
        Pipe.requireDatagram(datagram, length);
        if (isOpen()) {
            out.send(datagram, length);
        }
    }

    @Override
    public synchronized int receive(byte[] into) {
        boolean ended = closeReason().isPresent();
        for (int length = real.receive(passing); length >= 0; length = real.receive(passing)) {
            in.send(passing, length);
        }
        // The last words of a link that has ended come at once, or its user would not wait for them.
        return in.receive(into, ended ? Long.MAX_VALUE : route.tick());
    }

    @Override
    public String peer() {
        return real.peer();
    }

    @Override
    public synchronized void close() {
        release(Long.MAX_VALUE);
        real.close();
    }
}
