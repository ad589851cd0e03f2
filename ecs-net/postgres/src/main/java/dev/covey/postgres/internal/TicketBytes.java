package dev.covey.postgres.internal;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue.Seat;
import dev.covey.net.backfill.Version;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Tickets and keys as bytes, since SQL's text holds neither every Java string nor their order. */
final class TicketBytes {
    private TicketBytes() {}

    /** Returns UTF-16, whose bytes sort as {@link String#compareTo} does. */
    static byte[] key(String text) {
        ByteBuffer bytes = ByteBuffer.allocate(text.length() * Character.BYTES);
        bytes.asCharBuffer().put(text);
        return bytes.array();
    }

    static byte[] id(Ticket ticket) {
        return key(Objects.requireNonNull(ticket.id()));
    }

    /** Names the tickets of one version in one region. As one column, it lets the planner know how many those are. */
    static byte[] pool(Version version, String region) {
        return hash(version.protocol() + " " + region.length() + " " + region + version.build());
    }

    static byte[] seat(Seat seat) {
        return hash(seat.slot() + " " + seat.matchId());
    }

    /** Returns bytes that are equal just if the tickets are. */
    static byte[] body(Ticket ticket) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(Objects.requireNonNull(ticket.id()));
            out.writeUTF(ticket.kind().name());
            out.writeUTF(ticket.version().build());
            out.writeInt(ticket.version().protocol());
            out.writeDouble(ticket.rating());
            out.writeLong(ticket.queuedAtMillis());
            for (Map.Entry<String, Double> trip : new TreeMap<>(ticket.roundTripMillis()).entrySet()) {
                out.writeUTF(trip.getKey());
                out.writeDouble(trip.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Ticket ticket(byte[] body) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(body))) {
            String id = in.readUTF();
            Ticket.Kind kind = Ticket.Kind.valueOf(in.readUTF());
            Version version = new Version(in.readUTF(), in.readInt());
            double rating = in.readDouble();
            long queuedAtMillis = in.readLong();
            Map<String, Double> trips = new HashMap<>();
            while (in.available() > 0) {
                trips.put(in.readUTF(), in.readDouble());
            }
            return new Ticket(id, kind, version, rating, trips, queuedAtMillis);
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidDataException("A body in covey_tickets is damaged. Add tickets only through the queue.");
        }
    }

    private static byte[] hash(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(key(text));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has SHA-256.", e);
        }
    }
}
