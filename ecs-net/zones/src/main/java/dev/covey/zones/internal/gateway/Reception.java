package dev.covey.zones.internal.gateway;

import dev.covey.ecs.error.Text;
import dev.covey.net.ReliableLink;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.link.Frame;
import dev.covey.zones.internal.link.Password;
import dev.covey.zones.internal.link.SignedLink;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes the neighbours' calls, and gives each to its {@link Intake} once the caller has proved the password. */
final class Reception {
    private static final int MAX_CALLS = 256;

    private final ServerTransport transport;
    private final Password password;
    private final String zone;
    private final Map<String, Intake> intakes;
    private final List<Call> calls = new ArrayList<>();

    Reception(ServerTransport transport, Password password, String zone, Map<String, Intake> intakes) {
        this.transport = transport;
        this.password = password;
        this.zone = zone;
        this.intakes = intakes;
    }

    void run(Ledger live, Ledger durable, long nowNanos) {
        Link link;
        while (calls.size() < MAX_CALLS && (link = transport.accept()) != null) {
            ReliableLink accepted = ReliableLink.accepted(transport, link, Gateway.TIMEOUT);
            calls.add(new Call(SignedLink.answer(accepted, password, zone), nowNanos));
        }
        calls.removeIf(call -> serve(call, nowNanos));
        intakes.forEach((neighbour, intake) -> intake.run(live.from(neighbour), durable.from(neighbour)));
    }

    /** Ends all links, also those that wait in the transport. */
    void hangUp(String reason) {
        calls.forEach(call -> call.link().close(reason));
        calls.clear();
        intakes.values().forEach(intake -> intake.hangUp(reason));
        for (Link link = transport.accept(); link != null; link = transport.accept()) {
            link.close();
        }
    }

    // Returns whether the call is done with.
    private boolean serve(Call call, long nowNanos) {
        SignedLink link = call.link();
        link.receive();
        Frame knock = link.poll();
        Intake intake = intakes.get(link.otherZone());
        if (knock != null && intake != null) {
            intake.serve(link);
            return true;
        } else if (knock != null) {
            link.close(Text.quote(link.otherZone()) + " is not a neighbour of " + Text.quote(zone)
                    + ". Name it in that zone's ZonePlugin.");
        } else if (nowNanos - call.arrivedNanos() > Gateway.TIMEOUT.toNanos()) {
            link.close("The caller did not prove the password in time.");
        }
        link.transmit();
        return !link.isOpen();
    }

    private record Call(SignedLink link, long arrivedNanos) {}
}
