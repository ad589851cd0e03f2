package dev.covey.cluster.internal.http;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.covey.cluster.internal.setup.Secret;
import dev.covey.ecs.error.CoveyException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Answers requests for a few fixed paths. A request has no body, and a handler gets only its query. */
public final class HttpPort implements AutoCloseable {
    static final String BEARER = "Bearer ";

    private static final int MAX_EXCHANGES = 64;
    private static final int EXCHANGE_SECONDS = 30;

    private final HttpServer server;
    private final Secret secret;
    private final Map<String, Route> routes = new ConcurrentHashMap<>();
    private final ExecutorService threads = new ThreadPoolExecutor(
            0, MAX_EXCHANGES, EXCHANGE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "covey-http");
                thread.setDaemon(true);
                return thread;
            });

    public HttpPort(InetSocketAddress address, Secret secret) {
        this.secret = secret;
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new CoveyException(
                    "Cannot listen on TCP port " + address.getPort() + " of " + address.getHostString() + ": "
                            + e.getMessage() + ".",
                    e);
        }
        server.createContext("/", this::serve);
        server.setExecutor(this::runWithinLimit);
        server.start();
    }

    /** Answers anybody. */
    public void open(String path, Function<String, Reply> handler) {
        routes.put(path, new Route("GET", false, handler));
    }

    /** Answers only those who send the secret as a bearer token. */
    public void guard(String method, String path, Function<String, Reply> handler) {
        routes.put(path, new Route(method, true, handler));
    }

    public InetSocketAddress address() {
        return server.getAddress();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    // The JDK's server would wait for ever for a caller that falls silent.
    private void runWithinLimit(Runnable exchange) {
        Future<?> running = threads.submit(exchange);
        CompletableFuture.delayedExecutor(EXCHANGE_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> running.cancel(true));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = answer(exchange);
            exchange.getResponseHeaders().set("Content-Type", reply.type);
            exchange.sendResponseHeaders(reply.status, reply.body.length);
            exchange.getResponseBody().write(reply.body);
        }
    }

    private Reply answer(HttpExchange exchange) {
        Route route = routes.get(Objects.toString(exchange.getRequestURI().getPath(), ""));
        if (route == null) {
            return Reply.text(HTTP_NOT_FOUND, "There is no such path.\n");
        }
        if (!route.method.equals(exchange.getRequestMethod())) {
            return Reply.text(HTTP_BAD_METHOD, "Use " + route.method + ".\n");
        }
        if (route.isGuarded && !carriesSecret(exchange)) {
            return Reply.text(HTTP_UNAUTHORIZED, "Send the cluster's secret as a bearer token.\n");
        }
        return route.handler.apply(Objects.toString(exchange.getRequestURI().getQuery(), ""));
    }

    private boolean carriesSecret(HttpExchange exchange) {
        String header = exchange.getRequestHeaders().getFirst("Authorization");
        return header != null
                && header.startsWith(BEARER)
                && secret.matches(header.substring(BEARER.length()).getBytes(UTF_8));
    }

    private record Route(String method, boolean isGuarded, Function<String, Reply> handler) {}
}
