package dev.covey.examples;

import dev.covey.ecs.error.CoveyException;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerCertificate;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --transport} flag. */
final class TransportOption {
    @Option(
            names = "--transport",
            paramLabel = "NAME",
            converter = Names.class,
            description = "quic, websocket, or plain-websocket, which has no TLS. Default: quic.")
    Protocol protocol = Protocol.QUIC;

    String name() {
        return nameOf(protocol);
    }

    /** Opens a port. A certificate is made for this run unless one is kept in a file. */
    SocketServer listen(String host, int port, @Nullable Path certificate, String... origins) {
        return explained(() -> {
            ServerOptions options = new ServerOptions().host(host).origins(origins);
            if (certificate != null) {
                options.certificate(ServerCertificate.selfSigned(certificate));
            } else if (protocol != Protocol.PLAIN_WEBSOCKET) {
                options.certificate(ServerCertificate.selfSigned()); // One that the transport made would be logged.
            }
            return protocol.listen(port, options);
        });
    }

    /** Turns the transports' refusals, which are worded for a person, into errors that the launcher prints with no trace. */
    static <T> T explained(Supplier<T> work) {
        try {
            return work.get();
        } catch (UncheckedIOException | IllegalArgumentException refusal) {
            throw new CoveyException(String.valueOf(refusal.getMessage()), refusal);
        }
    }

    private static String nameOf(Protocol protocol) {
        return protocol.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static final class Names implements ITypeConverter<Protocol> {
        @Override
        public Protocol convert(String name) {
            return Stream.of(Protocol.values())
                    .filter(each -> nameOf(each).equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() ->
                            new TypeConversionException("'" + name + "' is not quic, websocket or plain-websocket"));
        }
    }
}
