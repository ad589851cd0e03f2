package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.transfer.Redirect;
import java.util.ArrayList;
import java.util.List;

/** A {@link Redirect} in the second lane, in place of the welcome or after it. An empty message announces it, as no other is empty. */
public final class Redirects {
    private Redirects() {}

    public static void send(Redirect redirect, Connection connection) {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(redirect.addresses().size());
        redirect.addresses().forEach(out::writeString);
        out.writeString(redirect.ticket());
        OutgoingLane lane = connection.outgoing(Connection.BULK);
        lane.send(new byte[0]);
        lane.send(out.toByteArray());
    }

    public static Redirect decode(byte[] message) {
        ByteReader in = new ByteReader(message);
        List<String> addresses = new ArrayList<>();
        for (int left = in.readBelow(Redirect.MAX_ADDRESSES + 1, "a count of addresses"); left > 0; left--) {
            addresses.add(in.readString());
        }
        String ticket = in.readString();
        in.requireEnd();
        try {
            return new Redirect(addresses, ticket);
        } catch (IllegalArgumentException e) {
            throw new FormatException("a redirect is out of range: " + e.getMessage());
        }
    }
}
