package dev.covey.examples;

import dev.covey.netty.SocketServer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say where and how a server listens for players. */
final class ListenOptions {
    @Option(names = "--port", paramLabel = "PORT", description = "The players' port. Default: ${DEFAULT-VALUE}.")
    int port = 7777;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen for players. Default: ${DEFAULT-VALUE}, for this machine alone.")
    String address = "127.0.0.1";

    @Mixin
    TransportOption transport;

    @Option(
            names = "--certificate",
            paramLabel = "PEM",
            description =
                    "A certificate with its key, made here if the file is missing. Default: a new one for this run.")
    @Nullable
    Path certificate;

    SocketServer open(String... origins) {
        return transport.listen(address, port, certificate, origins);
    }
}
