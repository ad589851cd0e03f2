package dev.covey.cluster.internal.monitor;

import static java.net.HttpURLConnection.HTTP_ACCEPTED;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import dev.covey.cluster.internal.http.HttpPort;
import dev.covey.cluster.internal.http.Reply;
import java.util.Collection;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The paths for an operator. Reading needs no secret, and shows nothing of a world's contents but the text of its failure. */
public final class MonitorPort {
    public static final String HEALTH = "/health";
    public static final String STOP = "/stop";

    private MonitorPort() {}

    public static void serve(
            HttpPort port, Collection<String> worlds, Supplier<NodeHealth> node, Runnable stopCluster) {
        NodeMeters meters = new NodeMeters(worlds, node);
        port.open(HEALTH, query -> judge(node.get(), NodeHealth::isHealthy));
        port.open(HEALTH + "/serving", query -> judge(node.get(), NodeHealth::admitsPlayers));
        port.open("/metrics", query -> Reply.text(HTTP_OK, meters.scrape()));
        port.guard("POST", STOP, query -> {
            stopCluster.run();
            return Reply.text(HTTP_ACCEPTED, "The cluster is stopping.\n");
        });
    }

    private static Reply judge(NodeHealth health, Predicate<NodeHealth> passes) {
        return Reply.text(passes.test(health) ? HTTP_OK : HTTP_UNAVAILABLE, health.toText());
    }
}
