package dev.covey.net.internal.server;

import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.platform.Log;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.net.ServerRestored;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.encode.OutgoingMessage;
import dev.covey.net.internal.server.player.Addressees;
import dev.covey.net.internal.server.player.LostMessages;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Picks up the messages that the server's systems have sent to clients, and puts them in their outboxes. */
public final class MessageRouter {
    private static final Log LOG = Log.named("dev.covey.net");

    private final Map<EventType, MessageReader<?>> readers = new LinkedHashMap<>();
    private final LostMessages lost;
    private final EventType restored;
    private long oversized;

    MessageRouter(Schema schema, PluginAccess access, LostMessages lost) {
        this.lost = lost;
        for (EventType type : schema.events()) {
            if (type.route() == EventType.Route.TO_CLIENTS) {
                readers.put(type, access.messages(type.handle()));
            }
        }
        restored = readers.keySet().stream()
                .filter(type -> type.type().javaClass() == ServerRestored.class)
                .findFirst()
                .orElseThrow();
    }

    /** Takes the messages that have been sent since the last call. */
    public void drain(BiConsumer<EventType, Object> taker) {
        readers.forEach((type, reader) -> {
            if (!reader.isEmpty()) {
                reader.forEach(message -> taker.accept(type, message));
            }
        });
    }

    void collect(long revision, Addressees players) {
        drain((type, message) -> send(type, message, revision, players));
    }

    void announceRestore(long tick, long revision, Addressees players) {
        send(restored, new ServerRestored(tick), revision, players);
    }

    // A message may be made of what a client sent, so one that is too large must not end the tick.
    public void send(EventType type, Object message, long revision, Addressees players) {
        Collection<? extends Addressees.Addressee> recipients = recipientsOf(type, message, players);
        try {
            OutgoingMessage encoded = new OutgoingMessage(type, message, revision);
            recipients.forEach(player -> player.outbox().add(encoded));
        } catch (LimitException e) {
            recipients.forEach(player -> lost.add(player.number(), message));
            // Each doubling is logged, so that a client cannot flood the log.
            if (Long.bitCount(++oversized) == 1) {
                LOG.warning(String.valueOf(e.getMessage()));
            }
        }
    }

    private static Collection<? extends Addressees.Addressee> recipientsOf(
            EventType type, Object message, Addressees players) {
        if (type.clientField() < 0) {
            return players.all();
        }
        Object recipients = type.record().deconstruct(message)[type.clientField()];
        Collection<?> ids = type.record().fields().get(type.clientField()).type() instanceof CollectionType several
                ? several.elements(recipients)
                : List.of(recipients);
        return ids.stream()
                .distinct()
                .map(id -> players.find((Integer) id))
                .filter(Objects::nonNull)
                .toList();
    }
}
