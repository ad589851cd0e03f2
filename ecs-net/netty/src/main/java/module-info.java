/** QUIC and WebSocket transports on Netty. */
module dev.covey.netty {
    requires transitive dev.covey.net;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.classes.quic;
    requires io.netty.codec.http;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.transport;
    requires org.bouncycastle.pkix;
    requires org.bouncycastle.provider;

    // These hold only the native libraries, which Netty finds only in modules that something requires.
    requires io.netty.codec.quic.linux.aarch_64;
    requires io.netty.codec.quic.linux.x86_64;
    requires io.netty.codec.quic.osx.aarch_64;
    requires io.netty.codec.quic.osx.x86_64;
    requires io.netty.codec.quic.windows.x86_64;

    exports dev.covey.netty;
}
