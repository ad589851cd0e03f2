package dev.covey.definitions.internal.live;

import dev.covey.definitions.DefinitionException;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Derived;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Res;
import dev.covey.ecs.StableName;
import dev.covey.ecs.World;
import java.util.List;

/** The simulation's side of a reload. */
final class Reloading {
    private Reloading() {}

    @GameSystem
    @StableName("dev.covey.definitions.readReloads")
    static void read(MessageReader<Reload> reloads, Res<Applier> applier, Commands commands) {
        for (Reload reload : reloads) {
            Applier target = applier.get();
            commands.queue(world -> target.apply(world, reload.definitions()));
        }
    }

    /** Puts definitions in force, in the world and in the library. */
    @Derived
    record Applier(Library library, PluginAccess access) {
        void apply(World world, ActiveDefinitions next) {
            List<Library.Change> changes;
            try {
                changes = library.activate(next);
            } catch (DefinitionException unfit) {
                return; // It waited in the inbox of a save from a game with other types.
            }
            world.insertResource(next);
            if (!changes.isEmpty()) {
                InstanceIndex instances = new InstanceIndex(world);
                changes.forEach(change -> new InstanceUpdate(world, access, instances, change).run());
            }
        }
    }
}
