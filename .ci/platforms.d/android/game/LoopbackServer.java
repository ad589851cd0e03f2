package dev.covey.probe;

import dev.covey.ecs.App;
import dev.covey.net.ServerPlugin;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerCertificate;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import java.nio.file.Paths;
import java.util.concurrent.TimeUnit;

/** Serves the probe's game from a plain JVM, with and without TLS, until it is ended. */
public final class LoopbackServer {
    private LoopbackServer() {}

    /** Takes a key store and its password. Prints the two ports and the certificate's fingerprint. */
    public static void main(String[] args) throws InterruptedException {
        ServerCertificate certificate = ServerCertificate.fromKeyStore(Paths.get(args[0]), args[1].toCharArray());
        SocketServer plain = Protocol.PLAIN_WEBSOCKET.listen(0);
        SocketServer secure = Protocol.WEBSOCKET.listen(0, new ServerOptions().certificate(certificate));
        try (App first = Salvage.game().addPlugins(new ServerPlugin(plain));
                App second = Salvage.game().addPlugins(new ServerPlugin(secure))) {
            System.out.println(plain.port() + " " + secure.port() + " " + certificate.fingerprint());
            while (true) {
                first.tick();
                second.tick();
                TimeUnit.MILLISECONDS.sleep(16);
            }
        }
    }
}
