package dev.covey.net.internal.server.player;

import dev.covey.net.Admission;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.TypeList;
import org.jspecify.annotations.Nullable;

/**
 * A connection whose token or ticket has passed, with the list of types that it is to be told.
 *
 * @param vouched the fingerprint of the player whom its ticket stands for, if it has a good one
 */
public record Applicant(
        Connection connection,
        String token,
        Resumption resumption,
        Admission admission,
        TypeList types,
        String ticket,
        @Nullable String vouched) {
    @Override
    public String toString() {
        return "Applicant at " + connection.peer();
    }
}
