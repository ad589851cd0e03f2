package dev.covey.net.internal.server.player;

import dev.covey.net.Admission;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.TypeList;

/** A connection whose token has passed, with the list of types that it is to be told. */
public record Applicant(
        Connection connection, String token, Resumption resumption, Admission admission, TypeList types) {
    @Override
    public String toString() {
        return "Applicant at " + connection.peer();
    }
}
