package dev.covey.net.transfer;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.ClientTransport;
import java.util.List;

/**
 * Tells a client where its player is now.
 *
 * @param addresses each node of that server, for {@link ClientTransport#open(String)}
 * @param ticket what the client shows there
 */
public record Redirect(List<String> addresses, String ticket) {
    /** The most addresses. */
    public static final int MAX_ADDRESSES = 16;

    /** The most characters in an address or a ticket. */
    public static final int MAX_CHARS = 512;

    /** Copies the list, and checks the sizes. */
    public Redirect {
        addresses = List.copyOf(addresses);
        Ranges.within("addresses", addresses.size(), 1, MAX_ADDRESSES);
        addresses.forEach(address -> Ranges.within("addressLength", address.length(), 1, MAX_CHARS));
        Ranges.within("ticketLength", ticket.length(), 0, MAX_CHARS);
    }

    /** Leaves the ticket out. */
    @Override
    public String toString() {
        return "Redirect" + addresses;
    }
}
