package dev.covey.net.failover;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.Admission;
import dev.covey.net.ServerPlugin;
import dev.covey.net.ServerRestored;
import dev.covey.net.ViewDelay;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.SchemaBuilder;
import dev.covey.net.internal.server.Server;
import dev.covey.net.internal.server.ServerStages;
import dev.covey.net.internal.server.player.ServerSettings;
import dev.covey.net.transport.ServerTransport;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Does what a {@link ServerPlugin} does, with the {@link Tavern}'s messages alone, so that their numbers stay when other tests add some. */
final class TavernBuild implements Plugin {
    private final ServerTransport transport;
    private final Set<Class<?>> lacking;
    private final List<Object> lost;

    TavernBuild(ServerTransport transport, List<Object> lost, Class<?>... lacking) {
        this.transport = transport;
        this.lost = lost;
        this.lacking = Set.of(lacking);
    }

    @Override
    public void build(App app) {
        Set<TypeHandle<?>> others = new SchemaBuilder()
                .build(app.pluginAccess().knownTypes()).events().stream()
                        .map(EventType::handle)
                        .filter(handle -> !isWanted(handle.type().javaClass()))
                        .collect(Collectors.toSet());
        List<TypeHandle<?>> known = app.pluginAccess().knownTypes().stream()
                .filter(handle -> !others.contains(handle))
                .toList();
        long minute = Duration.ofMinutes(1).toNanos();
        ServerSettings settings = new ServerSettings(
                "",
                token -> CompletableFuture.completedFuture(Admission.account(token)),
                16,
                0,
                1 << 16,
                minute,
                minute,
                (client, message) -> lost.add(message),
                null);
        app.pluginAccess()
                .driveTicks(new Server(
                        new ServerStages(app, transport, new SchemaBuilder().build(known), Set.of(), settings)));
    }

    private boolean isWanted(Class<?> type) {
        return type == ServerRestored.class
                || type == ViewDelay.class
                || (type.getEnclosingClass() == Tavern.class && !lacking.contains(type));
    }
}
