package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.ClientPlugin.Status;
import dev.covey.net.internal.client.Client;
import dev.covey.net.internal.client.ClientSettings;
import dev.covey.net.internal.schema.SchemaBuilder;
import dev.covey.net.transport.ClientTransport;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Does what a {@link ClientPlugin} does, for a build from before some of the tests' types were written. */
final class OlderClient implements Plugin {
    private final ClientTransport transport;
    private final Set<Class<?>> lacking;
    private final SchemaBuilder schemas = new SchemaBuilder();
    Client client;

    OlderClient(ClientTransport transport, Class<?>... lacking) {
        this.transport = transport;
        this.lacking = Set.of(lacking);
    }

    OlderClient replicate(Class<?> type) {
        schemas.request(type);
        return this;
    }

    Status status() {
        return client.id() >= 0 ? Status.CONNECTED : client.isWanted() ? Status.CONNECTING : Status.DISCONNECTED;
    }

    @Override
    public void build(App app) {
        List<TypeHandle<?>> known = app.pluginAccess().knownTypes().stream()
                .filter(handle -> !lacking.contains(handle.type().javaClass()))
                .toList();
        ClientSettings settings = new ClientSettings(
                "", () -> "", "", message -> {}, false, Duration.ofSeconds(10).toNanos(), 0, 1000, 0);
        client = new Client(app, transport, schemas.build(known), settings);
        app.pluginAccess().driveTicks(client);
        app.insertResource(new LocalClient(-1)).insertResource(new Interpolation(client.interpolator()));
    }
}
