package dev.covey.definitions;

import dev.covey.definitions.internal.live.LiveDefinitions;
import dev.covey.definitions.internal.live.TypeOptions;
import dev.covey.definitions.internal.live.Watch;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import java.lang.annotation.Annotation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads prefabs and scenes from text, and gives the app the {@link Definitions} resource. Each source adds to those before it, or
 * patches them. Adding the plugin throws a {@link DefinitionException} if any file has a problem.
 *
 * <pre>{@code
 * app.addPlugins(DefinitionsPlugin.of(
 *                 DefinitionSource.classPath(Game.class, "/creatures"), DefinitionSource.folder(Path.of("mods/swamp")))
 *         .watching());
 * }</pre>
 */
public final class DefinitionsPlugin implements Plugin {
    private static final Duration WATCH_INTERVAL = Duration.ofMillis(250);

    private final List<DefinitionSource> sources;
    private final TypeOptions options;
    private final @Nullable Watch watch;

    private DefinitionsPlugin(List<DefinitionSource> sources, TypeOptions options, @Nullable Watch watch) {
        this.sources = sources;
        this.options = options;
        this.watch = watch;
    }

    /** Reads these sources, in this order. */
    public static DefinitionsPlugin of(DefinitionSource... sources) {
        return of(List.of(sources));
    }

    /** Reads these sources, in this order. */
    public static DefinitionsPlugin of(List<DefinitionSource> sources) {
        return new DefinitionsPlugin(List.copyOf(sources), TypeOptions.DEFAULTS, null);
    }

    /** Returns a copy in which a short name that several components have means the one whose stable name starts so, as with the game's package. */
    public DefinitionsPlugin preferring(String prefix) {
        return new DefinitionsPlugin(
                sources, new TypeOptions(Objects.requireNonNull(prefix, "prefix"), options.annotations()), watch);
    }

    /** Returns a copy in which the types that files declare may have this annotation, such as {@code Replicated.class}. */
    public DefinitionsPlugin allowing(Class<? extends Annotation> annotation) {
        List<Class<? extends Annotation>> allowed = new ArrayList<>(options.annotations());
        allowed.add(annotation);
        return new DefinitionsPlugin(sources, new TypeOptions(options.preferred(), List.copyOf(allowed)), watch);
    }

    /** Returns a copy that {@linkplain Definitions#reload reloads} within half a second of a file's change, and prints problems to {@code System.err}. */
    public DefinitionsPlugin watching() {
        return watching(WATCH_INTERVAL, broken -> System.err.println(broken.getMessage()));
    }

    /**
     * Returns a copy that looks at the files before a tick or frame, and reloads when two looks in a row find the same change.
     *
     * @param interval the least real time between looks
     * @param onProblems is told, on the app's thread, why a change was not taken
     */
    public DefinitionsPlugin watching(Duration interval, Consumer<DefinitionException> onProblems) {
        return new DefinitionsPlugin(
                sources,
                options,
                new Watch(
                        Objects.requireNonNull(interval, "interval"),
                        Objects.requireNonNull(onProblems, "onProblems")));
    }

    @Override
    public void build(App app) {
        List<FileSet> files = sources.stream().map(source -> source.files).collect(Collectors.toList());
        app.insertResource(
                new Definitions(LiveDefinitions.install(app, files, options, watch), new SceneText(app, options)));
    }
}
