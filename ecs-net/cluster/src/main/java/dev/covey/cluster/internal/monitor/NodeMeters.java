package dev.covey.cluster.internal.monitor;

import dev.covey.cluster.internal.service.Role;
import dev.covey.cluster.internal.world.WorldStatus;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A node's figures, in Prometheus's format. Micrometer is loaded by the first scrape, so that it does not delay a restart. */
final class NodeMeters {
    private final Collection<String> worlds;
    private final Supplier<NodeHealth> node;
    private @Nullable PrometheusMeterRegistry registry;
    private NodeHealth scraped;

    NodeMeters(Collection<String> worlds, Supplier<NodeHealth> node) {
        this.worlds = worlds;
        this.node = node;
        scraped = node.get();
    }

    synchronized String scrape() {
        scraped = node.get();
        if (registry == null) {
            registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
            register(registry);
        }
        return registry.scrape();
    }

    private void register(PrometheusMeterRegistry meters) {
        gauge("healthy", "1 while in step with a leader", health -> flag(health.isHealthy()))
                .register(meters);
        gauge("leader", "1 on the leader", health -> flag(health.service().role() == Role.LEADER))
                .register(meters);
        gauge("term", "Grows with each election", health -> health.service().term())
                .register(meters);
        gauge(
                        "log.position.bytes",
                        "How far the log is applied",
                        health -> health.service().position())
                .register(meters);
        gauge("log.kept.bytes", "How much of the log is on disk", NodeHealth::logBytes)
                .register(meters);
        gauge("disk.free.bytes", "The room on the folder's disk", NodeHealth::freeBytes)
                .register(meters);
        counter("snapshots", "Snapshots taken", health -> health.service().snapshots())
                .register(meters);
        counter("checks.compared", "Checks that a majority agreed with", NodeHealth::compared)
                .register(meters);
        counter("checks.disputed", "Checks that another member had differently", NodeHealth::disputed)
                .register(meters);
        FunctionTimer.builder(
                        "covey.commit",
                        this,
                        self -> self.scraped.service().commits(),
                        self -> self.scraped.service().commitNanos(),
                        TimeUnit.NANOSECONDS)
                .description("The delay that the log adds on the leader")
                .register(meters);
        for (String world : worlds) {
            counter("world.ticks", "Ticks that the world has run", ofWorld(world, WorldStatus::tick))
                    .tag("world", world)
                    .register(meters);
            gauge("world.serving", "1 where players get through", ofWorld(world, status -> flag(status.isServing())))
                    .tag("world", world)
                    .register(meters);
            gauge(
                            "world.stopped",
                            "1 after a system threw",
                            ofWorld(world, status -> flag(status.failure().isPresent())))
                    .tag("world", world)
                    .register(meters);
        }
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
    }

    private Gauge.Builder<NodeMeters> gauge(String name, String meaning, ToDoubleFunction<NodeHealth> value) {
        return Gauge.builder("covey." + name, this, self -> value.applyAsDouble(self.scraped))
                .description(meaning);
    }

    private FunctionCounter.Builder<NodeMeters> counter(
            String name, String meaning, ToDoubleFunction<NodeHealth> value) {
        return FunctionCounter.builder("covey." + name, this, self -> value.applyAsDouble(self.scraped))
                .description(meaning);
    }

    private static ToDoubleFunction<NodeHealth> ofWorld(String name, ToDoubleFunction<WorldStatus> value) {
        return health -> health.service().worlds().stream()
                .filter(world -> world.name().equals(name))
                .mapToDouble(value)
                .sum();
    }

    private static double flag(boolean value) {
        return value ? 1 : 0;
    }
}
