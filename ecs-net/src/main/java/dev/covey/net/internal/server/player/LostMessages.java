package dev.covey.net.internal.server.player;

import dev.covey.net.internal.protocol.Fence;
import java.util.ArrayDeque;
import java.util.function.BiConsumer;

/** The reliable messages that may not have reached their players. The game hears of them last, so that its code interrupts nothing. */
public final class LostMessages {
    private final ArrayDeque<Loss> unreported = new ArrayDeque<>();

    public void add(int client, Object message) {
        if (!(message instanceof Fence)) {
            unreported.add(new Loss(client, message));
        }
    }

    public void report(BiConsumer<Integer, Object> listener) {
        for (Loss loss = unreported.poll(); loss != null; loss = unreported.poll()) {
            listener.accept(loss.client(), loss.message());
        }
    }

    private record Loss(int client, Object message) {}
}
