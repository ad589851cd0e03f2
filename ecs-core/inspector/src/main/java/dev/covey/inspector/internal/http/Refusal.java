package dev.covey.inspector.internal.http;

/** Why a request is not served, in words for the person at the page. */
public final class Refusal extends RuntimeException {
    public static final int BAD_REQUEST = 400;
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int WRONG_METHOD = 405;
    public static final int CONFLICT = 409;
    public static final int GONE = 410;
    public static final int TOO_LARGE = 413;
    public static final int FAILED = 500;
    public static final int UNAVAILABLE = 503;

    private static final long serialVersionUID = 1;
    private static final int MAX_LENGTH = 1000;

    private final int status;
    private final String reason;

    public Refusal(int status, String reason) {
        super(reason, null, false, false);
        this.status = status;
        this.reason = reason.length() > MAX_LENGTH ? reason.substring(0, MAX_LENGTH) + "…" : reason;
    }

    int status() {
        return status;
    }

    String reason() {
        return reason;
    }
}
