package game;

import dev.covey.ecs.App;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerCertificate;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import dev.covey.netty.Trust;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.locks.LockSupport;

/** Plays the expedition over loopback sockets. One build serves, and its output is piped into another that joins. */
public final class Online {
    private static final long TICK_NANOS = 16_000_000;

    private Online() {}

    /** Takes {@code serve} or {@code join}. A server reads chain.pem and key.pem in the current folder. */
    public static void main(String[] args) {
        Scanner addresses = new Scanner(System.in, StandardCharsets.UTF_8);
        for (Protocol protocol : List.of(Protocol.QUIC, Protocol.WEBSOCKET)) {
            if (args[0].equals("serve")) {
                serve(protocol);
            } else {
                join(protocol, addresses.nextInt(), addresses.next());
            }
        }
    }

    private static void serve(Protocol protocol) {
        ServerOptions options = new ServerOptions().host("127.0.0.1").certificate(ServerCertificate.fromPem(Path.of("chain.pem"), Path.of("key.pem")));
        SocketServer socket = protocol.listen(0, options);
        ServerPlugin server = new ServerPlugin(socket).firstClient(1);
        try (App app = Expedition.firstVersion().addPlugins(server)) {
            System.out.println(socket.port() + " " + socket.fingerprint().orElseThrow());
            for (boolean joined = false; !joined || !server.clients().isEmpty(); joined |= !server.clients().isEmpty()) {
                Report.play(app, 1);
                LockSupport.parkNanos(TICK_NANOS);
            }
        }
    }

    private static void join(Protocol protocol, int port, String fingerprint) {
        ClientPlugin client = new ClientPlugin(protocol.connect("127.0.0.1", port, Trust.fingerprint(fingerprint)));
        try (App app = Expedition.shared().addPlugins(client.reconnects(false))) {
            while (app.world().resource(Expedition.Diary.class).winters() == 0 && client.closeReason().isEmpty()) {
                app.tick();
                LockSupport.parkNanos(TICK_NANOS);
            }
            System.out.println(protocol + " " + client.closeReason().orElse("joined"));
        }
    }
}
