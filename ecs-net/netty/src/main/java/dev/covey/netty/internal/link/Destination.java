package dev.covey.netty.internal.link;

/** A server, and how to set up a link to it. */
public record Destination(Dialer<?> dialer, String host, int port) {}
