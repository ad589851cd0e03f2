package dev.covey.netty.internal.link;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.nio.channels.ClosedChannelException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The event loop's side of a link, from before its handshake until its socket is free. A protocol supplies the framing. A link
 * ends in one of two ways: {@link #close} tells the peer why, and {@code abort} does not.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Failures of a channel's operations arrive at exceptionCaught.
public abstract class LinkDriver extends ChannelInboundHandlerAdapter {
    private static final long KEEP_ALIVE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);
    private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(1);

    private enum Stage {
        RUNNING,
        /** Closing, and sending what is left before the farewell. */
        DRAINING,
        FAREWELL_SENT,
        RELEASED
    }

    private final Endpoint endpoint;
    private final FlowControl flow = new FlowControl();
    private final SocketLink link;
    private final TokenBucket segments;
    private @Nullable Channel channel;
    private long startedNanos = System.nanoTime();
    private long heardNanos;
    private long sentNanos;
    private long closedNanos;
    private Stage stage = Stage.RUNNING;
    private CloseCode farewell = CloseCode.CLOSED;

    protected LinkDriver(Endpoint endpoint, String peer) {
        this.endpoint = endpoint;
        this.segments = new TokenBucket(endpoint.segmentsPerSecond(), startedNanos);
        this.link = new SocketLink(flow, peer, endpoint::countDrop, reason -> close(CloseCode.CLOSED, reason));
    }

    /** Returns the message that carries a segment. */
    protected abstract Object wrap(ByteBuf segment);

    /** Tells the peer why the link ends, such that the channel then closes. */
    protected abstract void sayFarewell(Channel open, CloseCode why);

    /** Returns whether the peer could read a farewell now. */
    protected boolean isReadyForFarewell() {
        return true;
    }

    /** Returns how many bytes may be on their way before more would only queue. */
    protected abstract long pathWindow(Channel open);

    /** Slows down a peer that is over its rate, if the protocol can. Reading resumes at the next sweep. */
    protected void throttle(Channel open) {}

    /** Returns why a link could not be set up, given what went wrong, or null if nothing came back in time. */
    protected abstract String explain(@Nullable Throwable failure);

    /** Names the channel that the link ends with. A later one replaces it, as a QUIC connection does its socket. */
    public final void attach(Channel next) {
        channel = next;
    }

    /** Opens the link, once the handshake is complete. */
    protected final void establish() {
        if (link.hasEnded()) {
            return;
        }
        Channel open = Objects.requireNonNull(channel);
        heardNanos = System.nanoTime();
        sentNanos = heardNanos;
        flow.window(pathWindow(open));
        endpoint.established(this);
    }

    /** Counts something that the peer sent, and returns whether it is within the rate. */
    protected final boolean hear() {
        heardNanos = System.nanoTime();
        boolean allowed = segments.take(heardNanos);
        if (!allowed) {
            endpoint.countDrop();
            throttle(Objects.requireNonNull(channel));
        }
        return allowed;
    }

    /** Takes in a segment, which stays the caller's to release. */
    protected final void receive(ByteBuf segment) {
        int size = segment.readableBytes();
        if (size < FlowControl.HEADER_BYTES || size > FlowControl.MAX_SEGMENT_BYTES) {
            close(
                    CloseCode.MALFORMED,
                    "The other side sent a segment of " + size + " bytes, which is not from " + FlowControl.HEADER_BYTES
                            + " to " + FlowControl.MAX_SEGMENT_BYTES + ".");
        } else if (hear() && link.wasEstablished() && !flow.accept(segment)) {
            endpoint.countDrop();
        }
    }

    /** Ends the link, sends what is left, and then tells the peer why. Any thread may call this. */
    protected final void close(CloseCode why, String reason) {
        link.end(reason);
        endpoint.execute(() -> startDraining(why));
    }

    /** Ends the link at once. */
    public final void abort(String reason) {
        link.end(reason);
        if (stage == Stage.RELEASED) {
            return;
        }
        stage = Stage.RELEASED;
        if (channel == null) {
            endpoint.remove(this);
        } else {
            channel.close().addListener(closed -> endpoint.remove(this));
        }
    }

    /** Ends the link at once, because of a failure. */
    public final void abort(Throwable failure) {
        abort(link.wasEstablished() ? "The link broke: " + LogText.cause(failure) + "." : cannotConnect(failure));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        abort(failure);
    }

    @Override
    public void channelUnregistered(ChannelHandlerContext context) {
        if (link.wasEstablished()) {
            abort("The connection was lost.");
        } else {
            abort(new ClosedChannelException());
        }
    }

    public final boolean isSettingUp() {
        return !link.wasEstablished() && !link.hasEnded();
    }

    final SocketLink link() {
        return link;
    }

    final long startedNanos() {
        return startedNanos;
    }

    /** Counts the handshake's time-out from an earlier moment. */
    final void startedNanos(long nanos) {
        startedNanos = nanos;
    }

    /** Sends what the game has queued. */
    final void flush(long nowNanos) {
        if (flow.hasNews()) {
            write(nowNanos);
        }
    }

    /** Does what depends on time. It is called several times a second. */
    final void sweep(long nowNanos) {
        switch (stage) {
            case RUNNING -> keepAlive(nowNanos);
            case DRAINING -> sayFarewellOnceDrained(nowNanos);
            case FAREWELL_SENT -> {
                if (nowNanos - closedNanos > LINGER_NANOS) {
                    abort("The other side did not answer the farewell.");
                }
            }
            case RELEASED -> {}
        }
    }

    private void keepAlive(long nowNanos) {
        Timeouts timeouts = endpoint.timeouts();
        if (!link.wasEstablished()) {
            if (nowNanos - startedNanos > timeouts.handshake().toNanos()) {
                abort(cannotConnect(null));
            }
        } else if (nowNanos - heardNanos > timeouts.idle().toNanos()) {
            abort("The link timed out: nothing came from " + link.peer() + " for "
                    + timeouts.idle().toMillis() + " ms.");
        } else {
            Objects.requireNonNull(channel).config().setAutoRead(true);
            if (nowNanos - sentNanos > KEEP_ALIVE_NANOS) {
                write(nowNanos);
            }
        }
    }

    private void startDraining(CloseCode why) {
        if (stage != Stage.RUNNING) {
            return;
        }
        if (channel == null || !channel.isActive() || (!link.wasEstablished() && !why.isRefusal())) {
            abort("The link was closed before it was set up.");
            return;
        }
        stage = Stage.DRAINING;
        farewell = why;
        closedNanos = System.nanoTime();
        flush(closedNanos);
        sweep(closedNanos);
    }

    /** A farewell would overtake what congestion control still holds back. */
    private void sayFarewellOnceDrained(long nowNanos) {
        boolean drained = flow.backlog() <= flow.window() / 2;
        if ((drained && isReadyForFarewell()) || nowNanos - closedNanos > LINGER_NANOS / 2) {
            stage = Stage.FAREWELL_SENT;
            sayFarewell(Objects.requireNonNull(channel), farewell);
        }
    }

    private void write(long nowNanos) {
        Channel open = channel;
        boolean sending = stage == Stage.RUNNING || stage == Stage.DRAINING;
        if (open == null || !sending || !open.isActive() || !open.isWritable()) {
            return;
        }
        do {
            open.write(wrap(flow.nextSegment(open.alloc())), open.voidPromise());
        } while (flow.hasNews());
        open.flush();
        sentNanos = nowNanos;
        if (flow.backlog() > flow.window() / 4) {
            flow.window(pathWindow(open));
        }
    }

    private String cannotConnect(@Nullable Throwable failure) {
        String wait = failure == null ? " in " + endpoint.timeouts().handshake().toMillis() + " ms" : "";
        return "Cannot connect to " + link.peer() + wait + ": " + explain(failure);
    }
}
