package dev.covey.cluster;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.covey.ecs.error.CoveyException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A cluster whose nodes run in this JVM, which starts them far sooner than processes. */
final class Nodes implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("cluster.patience", 120));

    // It starts no process here, and only hands out ports and folders.
    final LocalCluster places;

    private final int size;
    private final Map<Integer, ClusterNode> running = new ConcurrentHashMap<>();
    private final List<String> events = new CopyOnWriteArrayList<>();

    Nodes(int size) {
        this.size = size;
        places = new LocalCluster(size, Bank.class).patience(PATIENCE);
    }

    /** Returns a member's options, with no world. */
    NodeOptions options(int member) {
        return NodeOptions.from(places.environment(member)).build("1").onEvent(event -> {
            events.add(member + ": " + event);
            if (Boolean.getBoolean("cluster.verbose")) {
                System.out.println(System.currentTimeMillis() % 100_000 + " " + member + ": " + event);
            }
        });
    }

    NodeOptions bank(int member) {
        return options(member).world("bank", () -> Bank.server(places.gamePort(member, 0), Bank.HEALTHY));
    }

    void start(NodeOptions options) {
        running.put(options.member(), ClusterNode.start(options));
    }

    ClusterNode node(int member) {
        return running.get(member);
    }

    void stop(int member) {
        running.remove(member).close();
    }

    void forEach(Consumer<Integer> action) {
        IntStream.range(0, size).forEach(action::accept);
    }

    Customer customer(int world) {
        return new Customer(places, size, world);
    }

    /** Waits until all that run are healthy, and returns the leader. */
    int awaitHealthy() {
        int[] leader = new int[1];
        await("a healthy cluster", () -> {
            leader[0] = running.keySet().stream()
                    .filter(member -> node(member).isServing())
                    .findAny()
                    .orElse(-1);
            return leader[0] >= 0 && running.values().stream().allMatch(ClusterNode::isHealthy);
        });
        return leader[0];
    }

    /** Waits until a majority has agreed with one more of a member's digests. */
    void awaitAgreement(int member) {
        long before = figure(member, "compared");
        await("equal digests", () -> figure(member, "compared") > before + 1);
    }

    /** Returns what a member ends with, which is null for a clean stop. */
    CompletableFuture<CoveyException> ending(int member) {
        ClusterNode node = node(member);
        return CompletableFuture.supplyAsync(
                () -> catchThrowableOfType(CoveyException.class, node::await), work -> new Thread(work).start());
    }

    CoveyException awaitEnd(int member) {
        CompletableFuture<CoveyException> end = ending(member);
        await("the end of member " + member, end::isDone);
        running.remove(member);
        return end.join();
    }

    long figure(int member, String name) {
        return Long.parseLong(places.awaitHealth(member).getOrDefault(name, "0"));
    }

    List<String> events() {
        return events;
    }

    void await(String what, BooleanSupplier condition) {
        try {
            places.await(what, condition);
        } catch (CoveyException e) {
            throw new AssertionError(String.join("\n", events), e);
        }
    }

    @Override
    public void close() {
        running.values().forEach(ClusterNode::close);
        places.close();
    }
}
