package dev.covey.net;

import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.util.function.Consumer;

/** A client that speaks the connection layer correctly, and says whatever a test wants above it. */
final class Impostor {
    final Link link;
    final Connection connection;
    private final Rig rig;
    private final ClientTransport transport;

    Impostor(Rig rig) {
        this(rig, new Hello("", "", Resumption.NONE, new GameDescription()).encode());
    }

    Impostor(Rig rig, byte[] hello) {
        this.rig = rig;
        transport = rig.network.connect();
        link = transport.open();
        connection = Connection.initiate(link, Long.MAX_VALUE / 2, transport.nanoTime());
        connection.outgoing(Connection.BULK).send(hello);
    }

    Welcome awaitWelcome() {
        for (int i = 0; i < 100; i++) {
            tick();
            byte[] message = connection.incoming(Connection.BULK).poll(Hello.MAX_BYTES);
            if (message != null) {
                return Welcome.decode(message);
            }
        }
        throw new AssertionError("no welcome");
    }

    String awaitEnd() {
        for (int i = 0; i < 1000 && connection.closeReason() == null; i++) {
            tick();
        }
        return connection.closeReason();
    }

    void send(byte[] message) {
        connection.outgoing(Connection.MESSAGES).send(message);
    }

    void tick() {
        tick(out -> out.write(0, 2));
    }

    void tick(Consumer<BitWriter> payload) {
        if (connection.isWritable()) {
            payload.accept(connection.begin(true));
            connection.finish();
        }
        rig.tick();
        connection.receive(transport.nanoTime(), 100, ignored -> true);
    }
}
