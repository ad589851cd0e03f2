package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.MessageReader;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.transport.ClientTransport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A client of a {@link SimulatedCluster}, which checks in each tick that what it is shown has been committed. */
final class Guest {
    final ClientPlugin plugin;
    final App app;
    final List<ClientTransport> transports;
    final List<Tavern.Receipt> receipts = new ArrayList<>();
    final List<Tavern.Toast> toasts = new ArrayList<>();
    final List<Tavern.Notice> notices = new ArrayList<>();
    final List<Object> lost = new ArrayList<>();
    final Set<Integer> ids = new HashSet<>();
    int ordered;
    int removedStools;

    private final SimulatedCluster cluster;
    private final List<Runnable> readers = new ArrayList<>();
    private long shownTick = -1;
    private int ticksWithoutNews = Integer.MAX_VALUE / 2;

    Guest(SimulatedCluster cluster, Consumer<ClientPlugin> options) {
        this.cluster = cluster;
        transports = cluster.nodes.stream()
                .map(node -> cluster.network.connect(node.name))
                .toList();
        plugin = new ClientPlugin(transports).onLost(lost::add);
        options.accept(plugin);
        app = Tavern.client(plugin).onRemove(Tavern.Stool.class, (world, entity, stool) -> removedStools++);
        collect(Tavern.Receipt.class, receipts);
        collect(Tavern.Toast.class, toasts);
        collect(Tavern.Notice.class, notices);
    }

    int id() {
        return plugin.id().orElseThrow();
    }

    /** Returns whether it has just been shown a new tick. */
    boolean isPlaying() {
        return ticksWithoutNews == 0 && plugin.id().isPresent();
    }

    void order(String text) {
        app.send(new Tavern.Order(-1, ordered++, text));
    }

    void quality(LinkQuality quality) {
        transports.forEach(transport -> cluster.network.quality(transport, quality));
    }

    List<Integer> receiptNumbers() {
        return receipts.stream().map(Tavern.Receipt::number).toList();
    }

    void tick() {
        app.tick();
        readers.forEach(Runnable::run);
        plugin.id().ifPresent(ids::add);
        ticksWithoutNews++;
        app.world().findResource(Tavern.Tab.class).ifPresent(tab -> {
            assertThat(tab).as("what is shown").isEqualTo(cluster.history.get(tab.tick()));
            assertThat(tab.tick()).isGreaterThanOrEqualTo(shownTick);
            ticksWithoutNews = tab.tick() > shownTick ? 0 : ticksWithoutNews;
            shownTick = tab.tick();
        });
    }

    private <M> void collect(Class<M> type, List<M> into) {
        MessageReader<M> reader = app.pluginAccess().messages(type);
        readers.add(() -> reader.forEach(into::add));
    }
}
