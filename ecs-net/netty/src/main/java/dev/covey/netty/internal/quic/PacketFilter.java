package dev.covey.netty.internal.quic;

import dev.covey.ecs.platform.Log;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;

/**
 * Stands before a server's QUIC codec, which would answer an Initial packet of any size. Dropping the short ones (RFC 9000,
 * 14.1) means that a forged sender is never sent more than was received.
 */
final class PacketFilter extends ChannelInboundHandlerAdapter {
    private static final Log LOG = Log.named("dev.covey.netty");
    private static final int FORM_AND_TYPE_BITS = 0xB0;
    private static final int LONG_FORM_INITIAL = 0x80;

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf packet = ((DatagramPacket) message).content();
        boolean initial =
                packet.isReadable() && (packet.getByte(packet.readerIndex()) & FORM_AND_TYPE_BITS) == LONG_FORM_INITIAL;
        if (!packet.isReadable()
                || (initial
                        && (packet.readableBytes() < QuicSettings.PACKET_BYTES
                                || !context.channel().isWritable()))) {
            packet.release();
        } else {
            context.fireChannelRead(message);
        }
    }

    /** The socket serves every client, so an error that one of them caused must not close it. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        LOG.debug(() -> "A QUIC server's socket reported an error.", failure);
    }
}
