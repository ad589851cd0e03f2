package dev.covey.examples;

import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.Trust;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say which server to join. */
final class ConnectOptions {

    private static final Pattern ADDRESS = Pattern.compile("(.+):(\\d{1,5})");

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            description = "The server's address, or those of a cluster with commas between.")
    @Nullable
    String address;

    @Option(
            names = "--fingerprint",
            paramLabel = "HEX",
            description = "Trust the certificate that the server printed this for. Default: the JDK's authorities.")
    @Nullable
    String fingerprint;

    @Mixin
    TransportOption transport;

    @Mixin
    PassOptions pass;

    boolean isCluster() {
        return address != null && address.contains(",");
    }

    /** Checks the flags, and returns what makes the transports of each client, one for each address. */
    Supplier<List<ClientTransport>> dialer(ClientOptions options) {
        List<Supplier<ClientTransport>> servers = Stream.of(
                        Objects.requireNonNullElse(address, "").split(",", -1))
                .map(server -> dialer(server, options))
                .toList();
        String pinned = fingerprint;
        if (pinned != null) {
            options.trust(TransportOption.explained(() -> Trust.fingerprint(pinned)));
        }
        return () -> servers.stream().map(TransportOption::explained).toList();
    }

    private Supplier<ClientTransport> dialer(String server, ClientOptions options) {
        Matcher parts = ADDRESS.matcher(server);
        if (!parts.matches()) {
            throw new ParameterException(
                    spec.commandLine(), "Give the server as --connect HOST:PORT, such as localhost:7777.");
        }
        int port = Integer.parseInt(parts.group(2));
        Flags.requireRange(spec, "The port of --connect", port, 1, Flags.MAX_PORT);
        return () -> transport.protocol.connect(parts.group(1), port, options);
    }
}
