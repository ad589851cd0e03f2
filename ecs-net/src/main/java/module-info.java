/** Replication, prediction, failover, peer rollback, a link simulator, backfill and binary patches. */
@SuppressWarnings("requires-automatic") // Agrona has no module descriptor.
module dev.covey.net {
    requires transitive dev.covey.ecs;
    requires org.agrona;
    requires org.apache.commons.compress;

    exports dev.covey.net;
    exports dev.covey.net.backfill;
    exports dev.covey.net.delta;
    exports dev.covey.net.failover;
    exports dev.covey.net.patch;
    exports dev.covey.net.peer;
    exports dev.covey.net.transfer;
    exports dev.covey.net.transport;
}
