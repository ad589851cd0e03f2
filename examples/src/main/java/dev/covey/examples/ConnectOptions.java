package dev.covey.examples;

import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.Trust;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    @Option(names = "--connect", paramLabel = "HOST:PORT", description = "The server's address.")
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

    /** Checks the flags, and returns what makes a transport for each client. */
    Supplier<ClientTransport> dialer(ClientOptions options) {
        Matcher parts = ADDRESS.matcher(Objects.requireNonNullElse(address, ""));
        if (!parts.matches()) {
            throw new ParameterException(
                    spec.commandLine(), "Give the server as --connect HOST:PORT, such as localhost:7777.");
        }
        int port = Integer.parseInt(parts.group(2));
        Flags.requireRange(spec, "The port of --connect", port, 1, Flags.MAX_PORT);
        String pinned = fingerprint;
        if (pinned != null) {
            options.trust(TransportOption.explained(() -> Trust.fingerprint(pinned)));
        }
        return () -> TransportOption.explained(() -> transport.protocol.connect(parts.group(1), port, options));
    }
}
