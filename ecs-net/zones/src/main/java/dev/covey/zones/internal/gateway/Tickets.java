package dev.covey.zones.internal.gateway;

import dev.covey.ecs.platform.Hex;
import dev.covey.zones.internal.link.Password;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;

/** A player's secret for one trip: the identity, and a signature. Both zones work it out, so neither stores it and no replay holds it. */
final class Tickets {
    private final Password password;

    Tickets(Password password) {
        this.password = password;
    }

    static boolean names(String ticket, String identity) {
        return ticket.startsWith(identity);
    }

    String issue(String identity, String from, String to, long parcel) {
        return identity
                + Hex.of(password.sign("ticket", out -> {
                    out.writeString(identity);
                    out.writeString(from);
                    out.writeString(to);
                    out.writeLong(parcel);
                }));
    }

    boolean matches(String ticket, String identity, String from, String to, long parcel) {
        return names(ticket, identity)
                && MessageDigest.isEqual(
                        issue(identity, from, to, parcel).getBytes(StandardCharsets.UTF_8),
                        ticket.getBytes(StandardCharsets.UTF_8));
    }
}
