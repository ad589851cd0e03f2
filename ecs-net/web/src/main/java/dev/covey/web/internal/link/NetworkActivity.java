package dev.covey.web.internal.link;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells a page's frame loops of its sockets, whose events are the only clock that a hidden tab keeps. */
public final class NetworkActivity {
    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
    private static int transports;

    private NetworkActivity() {}

    public static void addTransport() {
        transports++;
    }

    public static void removeTransport() {
        transports--;
    }

    public static boolean hasTransport() {
        return transports > 0;
    }

    public static void addListener(Runnable listener) {
        LISTENERS.add(listener);
    }

    public static void removeListener(Runnable listener) {
        LISTENERS.remove(listener);
    }

    static void announce() {
        for (Runnable listener : LISTENERS) {
            listener.run();
        }
    }
}
