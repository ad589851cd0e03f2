package dev.covey.net.internal.protocol;

import dev.covey.net.internal.schema.MessageNumbers;

/**
 * The last reliable message of a client that is sent on. The server answers it behind all that it has given back, so the client then knows
 * which messages to take along.
 */
public enum Fence {
    INSTANCE;

    /** Returns the client's bytes. No other message is empty. */
    public static byte[] request() {
        return new byte[0];
    }

    /** Returns the server's bytes, which give back nothing. */
    public static byte[] answer() {
        return new byte[] {MessageNumbers.RETURNED};
    }

    public static boolean isRequest(byte[] message) {
        return message.length == 0;
    }

    public static boolean isAnswer(byte[] message) {
        return message.length == 1 && message[0] == MessageNumbers.RETURNED;
    }
}
