/** Entities, storage, queries, schedules, snapshots, saves and replays. */
@SuppressWarnings("requires-automatic") // Agrona has no module descriptor.
module dev.covey.ecs {
    requires transitive org.jspecify;
    requires transitive org.eclipse.collections.api;
    requires static java.logging;
    requires jdk.jfr;
    requires org.agrona;
    requires org.objectweb.asm.tree.analysis;

    exports dev.covey.ecs;
    exports dev.covey.ecs.codec;
    exports dev.covey.ecs.error;
    exports dev.covey.ecs.grid;
    exports dev.covey.ecs.math;
    exports dev.covey.ecs.platform;
    exports dev.covey.ecs.reflect;
    exports dev.covey.ecs.replay;
    exports dev.covey.ecs.runtime;
    exports dev.covey.ecs.save;
    exports dev.covey.ecs.slot;
    exports dev.covey.ecs.spi;
    exports dev.covey.ecs.spi.registry;
    exports dev.covey.ecs.transform;

    uses dev.covey.ecs.spi.registry.RegistryEntry;
}
