package dev.covey.definitions.internal.live;

import dev.covey.definitions.DefinitionException;
import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Derived;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Res;
import dev.covey.ecs.StableName;
import dev.covey.ecs.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The simulation's side of a reload. */
final class Reloading {
    private Reloading() {}

    @GameSystem
    @StableName("dev.covey.definitions.readReloads")
    static void read(MessageReader<Reload> reloads, Res<Applier> applier, Commands commands) {
        for (Reload reload : reloads) {
            Applier target = applier.get();
            commands.queue(world -> target.apply(world, reload));
        }
    }

    /** Puts definitions in force, in the world and in the library. */
    @Derived
    record Applier(Library library, DefinitionLoader loader, PluginAccess access) {
        void apply(World world, Reload reload) {
            DefinitionHistory history = DefinitionHistory.of(world);
            if (reload.era() != history.era()) {
                return;
            }
            ActiveDefinitions replaced = library.active();
            ActiveDefinitions next = reload.definitions();
            Map<String, Library.Change> changes = new HashMap<>();
            try {
                library.activate(next)
                        .forEach(change -> changes.put(change.after().name(), change));
            } catch (DefinitionException unfit) {
                return; // It waited in the inbox of a save from a game with other types.
            }
            world.insertResource(next);
            InstanceIndex.byOrigin(world).forEach((origin, instances) -> {
                String name = origin.definition();
                Library.Change latest = changes.get(name);
                Optional<Blueprint> after = replaced.texts().containsKey(name)
                        ? Optional.ofNullable(latest).map(Library.Change::after)
                        : read(name, next.texts().get(name));
                after.flatMap(now -> read(name, history.earlier().texts().get(origin.earlierKey()))
                                .map(then -> new Library.Change(then, now))
                                .or(() -> Optional.ofNullable(latest)))
                        .ifPresent(change -> new InstanceUpdate(world, access, instances, change).run());
            });
            // Entities that have just followed a change are up to date, so only those of removed definitions get a
            // mark.
            SortedMap<String, String> followed = new TreeMap<>(replaced.texts());
            followed.putAll(next.texts());
            DefinitionHistory.keepTexts(world, followed, next);
        }

        private Optional<Blueprint> read(String name, @Nullable String text) {
            try {
                return Optional.ofNullable(text)
                        .map(present -> loader.readStored(
                                        name, present, library.files().catalog())
                                .blueprint());
            } catch (DefinitionException unfit) {
                return Optional.empty(); // The game's types have changed since it was saved.
            }
        }
    }
}
