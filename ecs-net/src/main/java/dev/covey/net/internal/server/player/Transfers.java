package dev.covey.net.internal.server.player;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.protocol.Owners;
import dev.covey.net.internal.server.receive.ClientMessages;
import dev.covey.net.internal.server.receive.ClientMessages.Destination;
import dev.covey.net.transfer.Redirect;
import dev.covey.net.transfer.TransferGuide;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A server's dealings with its {@link TransferGuide}. Without one, each does nothing. */
public final class Transfers {
    // After this many revisions, a client is sent on even if it has not acknowledged its last messages.
    private static final int MAX_DRAINING_REVISIONS = 120;

    private @Nullable Guided guided;

    public void guide(TransferGuide guide, Supplier<Seats> seats) {
        if (guided != null) {
            throw new ConfigurationException("This server has a TransferGuide already. Add one ZoneGateway to an app.");
        }
        guided = new Guided(guide, seats);
    }

    public void beforeStep(List<Object> hostMessages) {
        if (guided != null) {
            guided.guide().beforeStep(hostMessages, guided.seats().get());
        }
    }

    public boolean holds(int number) {
        return guided != null && guided.guide().holds(number);
    }

    /** Tells each connected player who has left where to go, once the client has the messages from before. */
    public void redirect(ClientSessions sessions, Addressees players, long revision) {
        Guided present = guided;
        if (present == null) {
            return;
        }
        Seats seats = present.seats().get();
        for (ClientSession session : sessions.all()) {
            String fingerprint = seats.fingerprintOf(session.id());
            Addressees.Addressee player = players.find(session.id());
            if (player == null || !hasLeft(PlayerTable.hashIn(fingerprint))) {
                session.leftRevision = ClientSession.STAYS;
            } else if (session.leftRevision == ClientSession.STAYS) {
                session.leftRevision = revision;
            } else if (!session.isRedirected
                    && session.downlink().isWelcomed()
                    && (player.outbox().hasDeliveredBefore(session.leftRevision)
                            || revision - session.leftRevision > MAX_DRAINING_REVISIONS)) {
                redirectOf(fingerprint).ifPresent(session::redirect);
            }
        }
    }

    /** Keeps a player's messages from the game while the player's entity is not here. */
    void direct(ClientMessages messages, int number, String fingerprint) {
        if (guided == null) {
            return;
        }
        if (guided.guide().isLeaving(number)) {
            messages.directTo(Destination.UNDECIDED);
        } else {
            messages.directTo(hasLeft(PlayerTable.hashIn(fingerprint)) ? Destination.SENDER : Destination.GAME);
        }
    }

    /** Returns the fingerprint of the player whom a ticket admits, or null. */
    @Nullable
    String redeem(String ticket) {
        if (guided == null || ticket.isEmpty()) {
            return null;
        }
        Seats seats = guided.seats().get();
        OptionalInt number = guided.guide().redeem(ticket, seats);
        return number.isPresent() ? seats.fingerprintOf(number.getAsInt()) : null;
    }

    String fingerprintOf(Applicant applicant, Login login, PlayerTable table) {
        String vouched = applicant.vouched();
        return vouched != null ? vouched : table.fingerprintOf(login, hash -> isKnown(hash, applicant));
    }

    /** Returns whether a player who is gone from this server belongs to another, and so must not join as a newcomer. */
    boolean bars(String fingerprint, int number) {
        return guided != null
                && ((number != Owners.NOBODY && guided.guide().isLeaving(number))
                        || hasLeft(PlayerTable.hashIn(fingerprint)));
    }

    Optional<Redirect> redirectOf(String fingerprint) {
        return guided == null ? Optional.empty() : guided.guide().redirect(PlayerTable.hashIn(fingerprint));
    }

    // A player whose number has been given out again must keep the hash that the other servers know.
    private boolean isKnown(String hash, Applicant applicant) {
        return hasLeft(hash) || (guided != null && guided.guide().isFor(applicant.ticket(), hash));
    }

    private boolean hasLeft(String hash) {
        return guided != null && guided.guide().hasLeft(hash);
    }

    private record Guided(TransferGuide guide, Supplier<Seats> seats) {}
}
