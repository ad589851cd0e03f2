package dev.covey.net.internal.schema;

/** The number that starts each message of the ordered lane. */
public final class MessageNumbers {
    /** The first message in each direction. */
    public static final int GREETING = 0;

    /** Some of the keys that a client holds, after its digest differed. */
    public static final int KEYS = 1;

    /** In a client's messages and inputs: a {@link WorldStamp} precedes the value. */
    public static final int STAMP = 1;

    /** In the server's reliable messages: what follows is a client's own message, which was not delivered. */
    public static final int RETURNED = 1;

    /** In the server's unreliable messages: what a client needs to check its predictions, beside the records. */
    public static final int PREDICTION_REPORT = 1;

    /** After a client's hello and in the same lane, which has none of the game's types: it has begun to predict. */
    public static final int PREDICTION_REQUEST = 2;

    /** The game's own types follow from here on. */
    public static final int FIRST_EVENT = 2;

    /** How many keys one report holds at most. */
    public static final int MAX_KEYS = 4096;

    private MessageNumbers() {}
}
