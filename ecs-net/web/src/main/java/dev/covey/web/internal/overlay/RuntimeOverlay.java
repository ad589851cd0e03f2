package dev.covey.web.internal.overlay;

/** What {@code Runtime} says of a page. */
final class RuntimeOverlay {
    /** A page has one thread, however many cores the machine has. */
    public int availableProcessors() {
        return 1;
    }

    /** Browsers do not say. Covey uses it only to refuse a file that could never fit. */
    public long maxMemory() {
        return Integer.MAX_VALUE;
    }
}
