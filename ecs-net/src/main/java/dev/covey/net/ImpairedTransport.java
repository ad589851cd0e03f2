package dev.covey.net;

import dev.covey.net.internal.simulation.Impairment;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;

/**
 * Adds delay, loss and the other faults of a {@link LinkQuality} to a real client, in both directions, so that a game can be
 * tried by hand on a bad network. Setting a link up and ending it are not affected.
 */
public final class ImpairedTransport implements ClientTransport {
    private final ClientTransport real;
    private final Impairment impairment;
    private volatile LinkQuality quality = LinkQuality.perfect();

    /** Wraps a client, at first with perfect quality, and with 60 ticks to a second of its clock. */
    public ImpairedTransport(ClientTransport real, long seed) {
        this(real, seed, 60);
    }

    /** Wraps the client of a game with another tick rate. */
    public ImpairedTransport(ClientTransport real, long seed, int ticksPerSecond) {
        this.real = real;
        this.impairment = new Impairment(real, seed, ticksPerSecond);
    }

    /** Sets the quality from now on. Any thread may call it. */
    public synchronized ImpairedTransport quality(LinkQuality next) {
        impairment.conditions(next.conditions());
        quality = next;
        return this;
    }

    /** Returns the quality that was last set, from which to make the next. */
    public LinkQuality quality() {
        return quality;
    }

    @Override
    public Link open() {
        return impairment.impair(real.open());
    }

    @Override
    public Link open(String address) {
        return impairment.impair(real.open(address));
    }

    @Override
    public long nanoTime() {
        return real.nanoTime();
    }

    @Override
    public void flush() {
        impairment.release(impairment.tick());
        real.flush();
    }

    /** Closes the real client too. */
    @Override
    public void close() {
        impairment.release(Long.MAX_VALUE);
        real.close();
    }
}
