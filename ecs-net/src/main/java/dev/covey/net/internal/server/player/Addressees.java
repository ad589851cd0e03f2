package dev.covey.net.internal.server.player;

import dev.covey.net.internal.server.encode.Mailbox;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The players to whom a message can go: those who are present or away. */
public interface Addressees {
    Collection<? extends Addressee> all();

    @Nullable
    Addressee find(int number);

    /** One of them. */
    interface Addressee {
        int number();

        Mailbox outbox();
    }
}
