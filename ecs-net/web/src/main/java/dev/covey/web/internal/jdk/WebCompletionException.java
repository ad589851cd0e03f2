package dev.covey.web.internal.jdk;

/** Stands for {@code java.util.concurrent.CompletionException}. */
public final class WebCompletionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WebCompletionException(Throwable cause) {
        super(cause);
    }
}
