package dev.covey.net.transport;

/** What the two sides of a network have in common. */
public sealed interface Transport extends AutoCloseable permits ClientTransport, ServerTransport {
    /** Returns the time by which round trips and time-outs are counted. Only differences between two readings matter. */
    long nanoTime();

    /** Starts sending what the links have been given. It is called once after each batch, such as a tick's datagrams. */
    default void flush() {}

    /** Ends every link, and frees every thread and port. Closing again does nothing. */
    @Override
    void close();
}
