package dev.covey.netty.internal.tls;

import io.netty.handler.ssl.SslContext;
import java.util.function.Function;
import java.util.function.Supplier;

/** A server's TLS context, which is built again when its certificate has been renewed. Open links keep the one that they have. */
public final class ServerContext<C extends SslContext> {
    private final Supplier<Identity> source;
    private final Function<Identity, C> builder;
    private Identity identity;
    private C context;

    public ServerContext(Supplier<Identity> source, Function<Identity, C> builder) {
        this.source = source;
        this.builder = builder;
        this.identity = source.get();
        this.context = builder.apply(identity);
    }

    /** Returns the context for a handshake that starts now. Only the server's loop calls this. */
    public C current() {
        Identity latest = source.get();
        if (!latest.equals(identity)) {
            context = builder.apply(latest);
            identity = latest;
        }
        return context;
    }
}
