package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;

/** Calls an inspector as its page does. Parameters are given as name, value, name, value. */
final class Client {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    private final URI address;
    private final Runnable whileWaiting;

    Client(URI address, Runnable whileWaiting) {
        this.address = address;
        this.whileWaiting = whileWaiting;
    }

    /** Adds an inspector to an app of this thread, which then draws frames with no ticks while a call waits. */
    static Client of(App app, InspectorPlugin inspector) {
        app.addPlugins(inspector.announcingTo(address -> {}));
        return new Client(inspector.address(), () -> app.present(0));
    }

    static Client of(App app) {
        return of(app, InspectorPlugin.onPort(0));
    }

    Answer read(String name, Object... parameters) {
        return send(HttpRequest.newBuilder(address.resolve("api/" + name + "?" + form(parameters))));
    }

    Answer post(String name, Object... parameters) {
        return send(HttpRequest.newBuilder(address.resolve("api/" + name))
                .POST(HttpRequest.BodyPublishers.ofString(form(parameters))));
    }

    Answer edit(String id, String type, String field, String value) {
        return post("edit", "id", id, "type", type, "field", field, "value", value);
    }

    private Answer send(HttpRequest.Builder request) {
        Future<HttpResponse<String>> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
        while (true) {
            whileWaiting.run();
            try {
                HttpResponse<String> done = response.get(1, TimeUnit.MILLISECONDS);
                return new Answer(done.statusCode(), done.body());
            } catch (TimeoutException notYet) {
                continue;
            } catch (InterruptedException | ExecutionException e) {
                throw new AssertionError(e);
            }
        }
    }

    private static String form(Object... parameters) {
        return IntStream.range(0, parameters.length / 2)
                .mapToObj(i -> parameters[2 * i] + "="
                        + URLEncoder.encode(parameters[2 * i + 1].toString(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
    }

    record Answer(int status, String body) {
        Answer ok() {
            assertThat(status).as(body).isEqualTo(200);
            return this;
        }

        void isRefusal(int expected, String reason) {
            assertThat(body).contains(reason);
            assertThat(status).isEqualTo(expected);
        }

        /** Returns the texts at a path such as {@code rows.entity.name}, through every list on the way. */
        List<String> all(String path) {
            Stream<Object> found = Stream.of(new Json().<Object>toType(ok().body, Json.MAP_TYPE));
            for (String key : path.split("\\.")) {
                found = found.<Object>map(node -> ((Map<?, ?>) node).get(key))
                        .flatMap(node -> node instanceof List<?> list ? list.stream() : Stream.ofNullable(node));
            }
            return found.map(Object::toString).toList();
        }

        long number(String path) {
            return Long.parseLong(all(path).get(0));
        }
    }
}
