package dev.covey.netty;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** A client in a process of its own, which echoes until it is killed or its link ends. */
final class ChildClient {
    private ChildClient() {}

    static Process start(Protocol protocol, SocketServer server) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ChildClient.class.getName(),
                        protocol.name(),
                        String.valueOf(server.port()),
                        server.fingerprint().orElseThrow())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    public static void main(String[] arguments) {
        Trust trust = Trust.fingerprint(arguments[2]);
        try (ClientTransport client =
                Protocol.valueOf(arguments[0]).connect("127.0.0.1", Integer.parseInt(arguments[1]), trust)) {
            Link link = client.open();
            byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];
            while (link.closeReason().isEmpty()) {
                int length = link.receive(buffer);
                if (length > 0) {
                    link.send(buffer, length);
                    client.flush();
                }
                LockSupport.parkNanos(1_000_000);
            }
            System.err.println("The child's link ended: " + link.closeReason().orElseThrow());
        }
    }
}
