package dev.covey.ecs.internal.format;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.registry.Listing;
import dev.covey.ecs.internal.registry.Registry;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a game's types by the stable names in a file. It asks the world first, and then the list of compiled types that
 * the processor writes, because a file can hold a type that this run has not used yet. No class is ever loaded by a
 * name that a file gives.
 */
public final class Catalog {
    private final @Nullable WorldState world;
    private final boolean transientEntities;
    private @Nullable Map<String, List<TypeHandle<Object>>> indexed;

    private Catalog(@Nullable WorldState world, boolean transientEntities) {
        this.world = world;
        this.transientEntities = transientEntities;
    }

    public static Catalog of(WorldState world) {
        return new Catalog(world, false);
    }

    /** Returns a catalog for a scene, which unlike a save can hold transient entities. */
    public static Catalog ofScene(WorldState world) {
        return new Catalog(world, true);
    }

    /** Returns a catalog that knows no types, for looking into a file without its game. */
    public static Catalog empty() {
        return new Catalog(null, false);
    }

    /** Returns the simulated type that has this name and use, or null. */
    public @Nullable TypeHandle<Object> find(Section section, String name) {
        if (world == null) {
            return null;
        }
        TypeHandle<Object> handle = inUse(world, section, name);
        if (handle == null) {
            List<TypeHandle<Object>> candidates = index(world).getOrDefault(name, List.of());
            if (candidates.size() > 1) {
                TypeHandles.requireSame(name, candidates.get(0), candidates.get(1));
            }
            handle = candidates.isEmpty() || !section.holds(candidates.get(0).type()) ? null : candidates.get(0);
        }
        return handle == null || !isSaved(handle.type()) ? null : handle;
    }

    /** Returns every compiled type, and those that were added to the world at run time, sorted by stable name. */
    public List<TypeHandle<?>> all() {
        WorldState state = Objects.requireNonNull(world);
        return Stream.<TypeHandle<?>>concat(
                        index(state).values().stream().flatMap(List::stream),
                        state.storage().components().added().stream())
                .sorted(Comparator.comparing(handle -> handle.type().name()))
                .toList();
    }

    private boolean isSaved(DataType<Object> type) {
        return !type.is(Trait.TRANSIENT)
                && type.valueType().kind() != Kind.OPAQUE
                && (transientEntities
                        || !type.equals(TypeHandles.of(TransientEntity.class).type()));
    }

    private static @Nullable TypeHandle<Object> inUse(WorldState world, Section section, String name) {
        if (section == Section.MESSAGE) {
            Channel channel = world.channels().named(name);
            return channel == null ? null : channel.handle();
        }
        Store store = section == Section.COMPONENT
                ? world.storage().components().named(name)
                : world.storage().cells().named(name);
        return store == null ? null : store.handle();
    }

    private Map<String, List<TypeHandle<Object>>> index(WorldState state) {
        if (indexed == null) {
            Set<Class<?>> classes = new LinkedHashSet<>();
            Stream<Store> known =
                    Stream.concat(state.storage().components().all().stream(), state.storage().cells().all().stream());
            Stream.concat(
                            Stream.of(Thread.currentThread().getContextClassLoader()),
                            known.map(store -> store.type().javaClass().getClassLoader()))
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(loader -> classes.addAll(Listing.typesOf(loader)));
            if (!classes.contains(ChildOf.class)) {
                throw new ConfigurationException(
                        "Covey's own types are missing from META-INF/services, so others may be too. "
                                + Registry.PACKAGING_FIX);
            }
            indexed = classes.stream()
                    .flatMap(type -> Generated.bindingOf(type) instanceof TypeHandle<?> handle
                            ? Stream.of(TypeHandles.erased(handle))
                            : Stream.empty())
                    .collect(Collectors.groupingBy(handle -> handle.type().name()));
        }
        return indexed;
    }
}
