package dev.covey.net.internal.server.player;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.ClientAway;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.ClientReturned;
import dev.covey.net.Presence;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells the simulation who is there. A notice is the difference between what the {@link PlayerTable} says that it was told and what
 * is so. It counts as told only once a step has taken it, so the simulation hears each once, whatever is restored or fails.
 */
final class PresenceNotices {
    private final Map<Integer, String> reasons = new TreeMap<>();
    // Notices that have ended two ticks. A third try would let one player stop the game for good.
    private final Set<Notice> abandoned = new HashSet<>();

    /** Notes that a player's presence may differ from what was told. */
    void note(int number, String reason) {
        reasons.put(number, reason);
    }

    /** Adds the notices that are due to a step's messages, unless they are there already, from a tick that failed. */
    void addDue(List<Object> messages, PlayerTable table, IntFunction<Presence> actual) {
        if (reasons.isEmpty()) {
            return;
        }
        abandoned.forEach(notice -> table.tell(notice.number(), notice.presence()));
        abandoned.clear();
        Set<Integer> retried = noticesIn(messages).map(Notice::number).collect(Collectors.toSet());
        reasons.keySet().removeIf(number -> table.told(number) == actual.apply(number) && !retried.contains(number));
        reasons.forEach((number, reason) -> {
            if (!retried.contains(number)) {
                messages.add(notice(number, table.told(number), actual.apply(number), reason));
            }
        });
    }

    void afterStep(List<Object> messages, PlayerTable table) {
        if (!messages.isEmpty()) {
            noticesIn(messages).filter(notice -> table.has(notice.number())).forEach(notice -> {
                table.tell(notice.number(), notice.presence());
                reasons.putIfAbsent(notice.number(), RemotePlayers.RESTORED);
            });
        }
    }

    /**
     * Notes where a table that has been replaced or changed differs from what is so. Whoever it believes to be there gets the grace
     * period to come back.
     *
     * @param await adds a player who is away, by number and fingerprint
     */
    void reconcile(PlayerTable table, IntFunction<Presence> actual, BiConsumer<Integer, String> await) {
        for (int number : table.numbers()) {
            String fingerprint = table.fingerprintOf(number);
            if (table.told(number) != Presence.GONE
                    && actual.apply(number) == Presence.GONE
                    && !fingerprint.equals(PlayerTable.UNASSIGNED)) {
                await.accept(number, fingerprint);
            }
            if (table.told(number) != actual.apply(number)) {
                note(number, RemotePlayers.RESTORED);
            }
        }
    }

    void write(ByteWriter out) {
        out.writeUnsigned(reasons.size());
        reasons.forEach((number, reason) -> {
            out.writeUnsigned(number);
            out.writeString(reason);
        });
    }

    void read(ByteReader in) {
        for (int left = in.readBelow(Inputs.MAX_PLAYERS + 1, "a count of notices"); left > 0; left--) {
            note(in.readBelow(Inputs.MAX_PLAYERS, "a player's number"), in.readString());
        }
    }

    void abandon(List<Object> retried) {
        noticesIn(retried).forEach(abandoned::add);
    }

    private static Object notice(int number, Presence told, Presence actual, String reason) {
        if (told == Presence.GONE) {
            return new ClientConnected(number);
        }
        return switch (actual) {
            case PRESENT -> new ClientReturned(number);
            case AWAY -> new ClientAway(number, reason);
            case GONE -> new ClientDisconnected(number, reason);
        };
    }

    private static Stream<Notice> noticesIn(List<Object> messages) {
        return messages.stream().map(PresenceNotices::asNotice).filter(Objects::nonNull);
    }

    private static @Nullable Notice asNotice(Object message) {
        if (message instanceof ClientConnected joined) {
            return new Notice(joined.client(), Presence.PRESENT);
        } else if (message instanceof ClientReturned returned) {
            return new Notice(returned.client(), Presence.PRESENT);
        } else if (message instanceof ClientAway away) {
            return new Notice(away.client(), Presence.AWAY);
        }
        return message instanceof ClientDisconnected gone ? new Notice(gone.client(), Presence.GONE) : null;
    }

    private record Notice(int number, Presence presence) {}
}
