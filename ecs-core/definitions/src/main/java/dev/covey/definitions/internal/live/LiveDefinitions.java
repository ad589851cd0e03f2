package dev.covey.definitions.internal.live;

import dev.covey.definitions.internal.source.FileSet;
import dev.covey.ecs.App;
import dev.covey.ecs.GameContent;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.runtime.RuntimeType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Wires definitions into an app. */
public record LiveDefinitions(Library library, Reloader reloader) {
    public static LiveDefinitions install(App app, List<FileSet> sources, TypeOptions options, @Nullable Watch watch) {
        Map<String, String> stamps = watch == null ? Map.of() : FileWatcher.stampsOf(sources);
        DefinitionLoader loader = new DefinitionLoader(app, options);
        LoadedFiles files = loader.load(sources, Map.of(), true);
        app.addComponentTypes(files.newTypes().toArray(new RuntimeType[0]));
        Library library = new Library(loader, files);
        Reloader reloader = new Reloader(app, sources, loader, library);
        PluginAccess access = app.pluginAccess();
        // One registered system has one reader, so a reload applies once, whether or not the game is paused.
        SystemConfig read = ReloadingSystems.read();
        SystemConfig runRead = Systems.exclusive("dev.covey.definitions.reload", world -> world.runSystem(read));
        app.insertResource(library.active())
                .insertResource(new Reloading.Applier(library, loader, access))
                .registerSystem(read)
                .addSystems(Schedules.FIXED_FIRST, runRead)
                .addSystems(Schedules.PAUSED, runRead)
                .addSystems(Schedules.RESTORED, Systems.exclusive("dev.covey.definitions.restore", world -> {
                    library.activate(world.resource(ActiveDefinitions.class));
                    reloader.afterRestore(DefinitionHistory.of(world).era());
                }));
        access.amendLoads(migrated -> reloader.afterLoad());
        access.declareContent(new Content(library));
        app.diagnostics().offerTexts("Definitions", reloader);
        if (watch != null) {
            app.diagnostics().attach(new FileWatcher(app.diagnostics(), sources, reloader, watch, stamps));
        }
        return new LiveDefinitions(library, reloader);
    }

    private record Content(Library library) implements GameContent {
        @Override
        public List<String> facts() {
            return library.active().facts();
        }

        @Override
        public boolean arrivesWith(Object message) {
            return message instanceof Reload reload
                    && reload.definitions().equals(library.files().definitions());
        }
    }
}
