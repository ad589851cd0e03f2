package game;

import dev.covey.ecs.App;
import dev.covey.inspector.InspectorPlugin;
import dev.covey.net.patch.Patches;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.nio.charset.StandardCharsets;

/** Touches what packaging could break in the other modules: the inspector's files, bzip2, and Netty with its native code. */
public final class Extras {
    public static void main(String[] args) throws IOException {
        InspectorPlugin inspector = InspectorPlugin.onPort(0).announcingTo(address -> {});
        try (App app = new App().addPlugins(inspector);
                InputStream page = inspector.address().toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            app.tick();
            System.out.println("page=" + new String(page.readAllBytes(), StandardCharsets.UTF_8).contains("<title>Covey"));
        }
        byte[] old = {1, 2, 3};
        System.out.println("patched=" + Patches.apply(old, Patches.make(old, new byte[] {1, 7, 3}))[1]);

        Protocol protocol = Protocol.valueOf(args[0]);
        try (SocketServer server = protocol.listen(0, new ServerOptions().host("127.0.0.1"));
                ClientTransport client = protocol.connect("127.0.0.1", server.port(), server.clientOptions());
                Link link = client.open()) {
            while (server.accept() == null && link.closeReason().isEmpty()) {
                Thread.yield();
            }
            System.out.println(link.closeReason().orElse("connected"));
        }
    }
}
