package dev.covey.inspector.internal.http;

/** A reply that is sent as it is. As JSON in ASCII, a long text could take six times the room. */
public record PlainText(String text) {
    /** The limit of such a text in UTF-8, in either direction. */
    static final int MAX_BYTES = 4 << 20;

    static byte[] requireFits(byte[] utf8) {
        if (utf8.length > MAX_BYTES) {
            throw new Refusal(
                    Refusal.TOO_LARGE, "The text is too long for the page: limit=" + MAX_BYTES + " bytes. Split it.");
        }
        return utf8;
    }
}
