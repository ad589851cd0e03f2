package dev.covey.netty.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelMetadata;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.DefaultChannelConfig;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.RecvByteBufAllocator;
import io.netty.channel.nio.AbstractNioMessageChannel;
import io.netty.channel.socket.DatagramPacket;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A connected UDP socket that no error closes. The system reports each ICMP error as a failed read or write. Netty's own
 * channel, which is final, closes itself on one that is not a {@code SocketException}, such as "parameter problem".
 */
public class ClientSocket extends AbstractNioMessageChannel {
    /** Holds a full window with the system's overhead for each packet, in case the loop is busy. */
    private static final int SOCKET_BUFFER_BYTES = 1 << 20;

    private static final int PACKETS_PER_READ = 16;
    private static final ChannelMetadata METADATA = new ChannelMetadata(/* hasDisconnect= */ false, PACKETS_PER_READ);

    private final ChannelConfig config = new DefaultChannelConfig(this)
            .setRecvByteBufAllocator(
                    new FixedRecvByteBufAllocator(QuicSettings.READ_BUFFER_BYTES).maxMessagesPerRead(PACKETS_PER_READ));

    public ClientSocket() {
        super(null, open(), SelectionKey.OP_READ);
    }

    private static DatagramChannel open() {
        try {
            return DatagramChannel.open();
        } catch (IOException failure) {
            throw new ChannelException("Cannot open a UDP socket.", failure);
        }
    }

    @Override
    protected boolean closeOnReadError(Throwable failure) {
        return false;
    }

    @Override
    protected boolean continueOnWriteError() {
        return true;
    }

    @Override
    protected boolean doConnect(SocketAddress remote, @Nullable SocketAddress local) throws IOException {
        javaChannel()
                .setOption(StandardSocketOptions.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .bind(local)
                .connect(remote);
        return true;
    }

    @Override
    @SuppressWarnings("deprecation") // Netty offers a channel no other handle.
    protected int doReadMessages(List<Object> packets) throws IOException {
        RecvByteBufAllocator.Handle reads = unsafe().recvBufAllocHandle();
        ByteBuf content = reads.allocate(alloc());
        try {
            int length = content.writeBytes(javaChannel(), content.writableBytes());
            if (length <= 0) {
                return 0;
            }
            // Netty reads on only after a read that got all it asked for.
            reads.attemptedBytesRead(length);
            reads.lastBytesRead(length);
            packets.add(new DatagramPacket(
                    content.retain(), (InetSocketAddress) localAddress(), (InetSocketAddress) remoteAddress()));
            return 1;
        } finally {
            content.release();
        }
    }

    @Override
    protected boolean doWriteMessage(Object packet, ChannelOutboundBuffer queue) throws IOException {
        ByteBuf content = ((DatagramPacket) packet).content();
        return content.getBytes(content.readerIndex(), javaChannel(), content.readableBytes()) > 0;
    }

    @Override
    protected void doClose() throws Exception {
        super.doClose();
        javaChannel().close();
    }

    @Override
    public boolean isActive() {
        return isOpen() && javaChannel().isConnected();
    }

    @Override
    public ChannelConfig config() {
        return config;
    }

    @Override
    public ChannelMetadata metadata() {
        return METADATA;
    }

    @Override
    protected DatagramChannel javaChannel() {
        return (DatagramChannel) super.javaChannel();
    }

    @Override
    protected SocketAddress localAddress0() {
        return javaChannel().socket().getLocalSocketAddress();
    }

    @Override
    protected SocketAddress remoteAddress0() {
        return javaChannel().socket().getRemoteSocketAddress();
    }

    @Override
    protected void doBind(SocketAddress local) {
        throw new UnsupportedOperationException("A client's socket binds when it connects.");
    }

    @Override
    protected void doFinishConnect() {
        throw new UnsupportedOperationException("A UDP socket connects at once.");
    }

    @Override
    protected void doDisconnect() throws Exception {
        doClose();
    }
}
