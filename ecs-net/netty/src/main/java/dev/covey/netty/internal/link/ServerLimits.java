package dev.covey.netty.internal.link;

/** What a server allows its clients. */
public record ServerLimits(
        int connections, int connectionsPerAddress, int handshakes, int handshakesPerSecond, int datagramsPerSecond) {}
