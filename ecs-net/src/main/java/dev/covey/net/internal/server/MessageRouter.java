package dev.covey.net.internal.server;

import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Picks up the messages that the server's systems have sent to clients, and puts them in their outboxes. */
final class MessageRouter {
    private final Map<EventType, MessageReader<?>> readers = new LinkedHashMap<>();

    MessageRouter(Schema schema, PluginAccess access) {
        for (EventType type : schema.events()) {
            if (type.route() == EventType.Route.TO_CLIENTS) {
                readers.put(type, access.messages(type.type().javaClass()));
            }
        }
    }

    void collect(Sessions sessions, long frame) {
        readers.forEach((type, reader) -> {
            if (!reader.isEmpty()) {
                reader.forEach(message -> address(type, message, sessions, frame));
            }
        });
    }

    private static void address(EventType type, Object message, Sessions sessions, long frame) {
        OutgoingMessage encoded = new OutgoingMessage(type, message, frame);
        Consumer<Session> deliver = session -> session.outbox.add(encoded, session.connection);
        if (type.clientField() < 0) {
            sessions.all().forEach(deliver);
            return;
        }
        Object recipients = type.record().deconstruct(message)[type.clientField()];
        Collection<?> ids = type.record().fields().get(type.clientField()).type() instanceof CollectionType several
                ? several.elements(recipients)
                : List.of(recipients);
        ids.stream()
                .distinct()
                .map(id -> sessions.find((Integer) id))
                .filter(Objects::nonNull)
                .forEach(deliver);
    }
}
