package dev.covey.net.internal.server.receive;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.schema.WorldStamp;

/** Takes the messages of one connection. What makes no sense is a {@link FormatException}. */
public interface MessageIntake {
    void addUnreliable(byte[] bytes);

    /** Runs once in each tick, after the datagrams have been read. */
    void readReliable();

    /** Returns the {@link WorldStamp} of the present world. */
    long stamp();

    long dropped();
}
