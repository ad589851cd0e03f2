package dev.covey.inspector.internal.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Serves the page's files, and passes its script's calls on. */
public final class WebServer implements AutoCloseable {
    private static final String API = "api/";
    private static final Duration EXCHANGE_LIMIT = Duration.ofSeconds(15);

    private final HttpServer server;
    private final ConnectionThreads workers;
    private final AccessCheck gate;
    private final Function<Request, Record> api;

    private WebServer(HttpServer server, ConnectionThreads workers, Function<Request, Record> api) {
        this.server = server;
        this.workers = workers;
        this.api = api;
        gate = new AccessCheck(server.getAddress().getPort());
    }

    /** Starts to listen on loopback. The function answers on several threads, and throws a {@link Refusal} to say no. */
    public static WebServer start(int port, Function<Request, Record> api) throws IOException {
        return start(port, api, EXCHANGE_LIMIT);
    }

    static WebServer start(int port, Function<Request, Record> api, Duration exchangeLimit) throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        WebServer web = new WebServer(server, new ConnectionThreads(exchangeLimit), api);
        server.createContext("/", web::serve);
        server.setExecutor(web.workers);
        // An app that is never closed must let the JVM end, and the server's thread is a daemon only if one starts it.
        CompletableFuture.runAsync(
                        server::start, work -> ConnectionThreads.daemon(work).start())
                .join();
        return web;
    }

    public URI address() {
        return gate.address();
    }

    @Override
    public void close() {
        server.stop(0);
        workers.close();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply;
            try {
                reply = answer(exchange, gate.admit(exchange));
            } catch (Refusal refusal) {
                reply = Reply.of(refusal);
            }
            reply.send(exchange);
        }
    }

    private Reply answer(HttpExchange exchange, String path) throws IOException {
        boolean posted = exchange.getRequestMethod().equals("POST");
        if (!posted && !exchange.getRequestMethod().equals("GET")) {
            throw new Refusal(Refusal.WRONG_METHOD, "The inspector takes only GET and POST.");
        } else if (!path.startsWith(API)) {
            return Reply.ofFile(path.isEmpty() ? "index.html" : path);
        }
        return Reply.of(api.apply(request(exchange, path.substring(API.length()), posted)));
    }

    private static Request request(HttpExchange exchange, String name, boolean posted) throws IOException {
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        InputStream body = exchange.getRequestBody();
        if (!posted) {
            return Request.parse(name, false, query);
        } else if (query.isEmpty()) {
            return Request.parse(
                    name, true, new String(body.readNBytes(Request.MAX_BYTES + 1), StandardCharsets.ISO_8859_1));
        }
        byte[] text = PlainText.requireFits(body.readNBytes(PlainText.MAX_BYTES + 1));
        return Request.parse(name, true, query).withBody(new String(text, StandardCharsets.UTF_8));
    }
}
