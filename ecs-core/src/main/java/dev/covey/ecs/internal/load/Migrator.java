package dev.covey.ecs.internal.load;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.ImageReader;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.RequiredComponents;
import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.load.KeptRemovals.Absence;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.migration.Change;
import dev.covey.ecs.internal.migration.EntryNames;
import dev.covey.ecs.internal.migration.MigrationRules;
import dev.covey.ecs.internal.migration.Misspellings;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a save, and makes it fit the running game. The world is not changed.
 *
 * <p>{@link ImageReader} reads the body, with foreign types wherever the game's differ. {@link ImageFitter} converts
 * that, together with any data that the save had kept. The result is an image for the world to take, and the amendments
 * that only a live world can make, because hooks must see them: despawning orphans, and inserting components that are
 * newly required.
 */
public final class Migrator {
    private final WorldState world;
    private final List<ScheduleRunner> schedules;
    private final MigrationRules rules;
    private final Limits limits;
    private final Catalog catalog;

    /** Takes the simulation's schedules. */
    public Migrator(WorldState world, List<ScheduleRunner> schedules, MigrationRules rules, Limits limits) {
        this.world = world;
        this.schedules = schedules;
        this.rules = rules;
        this.limits = limits;
        catalog = Catalog.of(world);
    }

    /** Reads the state in a replay. It has to give the recorded digest, so no step applies and nothing is added. */
    public static WorldImage readKeyframe(ByteReader body, WorldState world, Limits limits) {
        Migrator migrator = new Migrator(world, List.of(), MigrationRules.NONE, limits);
        SavedWorld saved = ImageReader.read(body, version -> new TypeEntries(migrator.catalog, Entity.TYPE), limits);
        return migrator.fit(List.of(saved), List.of(), List.of(), name -> false)
                .loaded()
                .image();
    }

    /** Returns the names of the missing types whose data a world keeps. */
    public static List<String> keptNames(WorldState world) {
        Cell kept = world.storage().cells().named(KeptTypes.RESOURCE);
        return kept == null || !kept.isPresent()
                ? List.of()
                : ((List<?>) kept.type().toColumns(kept.get())[0])
                        .stream().map(String.class::cast).toList();
    }

    /** Refuses an image that keeps values aside for a run-time type that the world has, as the type would then have two sets. */
    public static void requireNoAddedTypeKept(WorldImage image, WorldState world) {
        Set<TypeHandle<?>> added = world.storage().components().added();
        if (added.isEmpty() || !KeptTypes.isIn(image)) {
            return;
        }
        List<String> kept = KeptTypes.namesIn(image);
        for (TypeHandle<?> type : added) {
            if (kept.contains(type.type().name())) {
                throw new ConfigurationException(
                        "This snapshot keeps the saved values of " + type
                                + ", which only a load brings back. Restore it in an App that lacks the type, save that, and load the save.");
            }
        }
    }

    /** Reads a save's body. */
    public Load read(ByteReader body) {
        SavedWorld saved = ImageReader.read(body, version -> rules.entriesFor(version, catalog), limits);
        List<Change> changes = rules.since(saved.image().gameVersion);
        List<String> keptNames = KeptTypes.namesIn(saved.image(), catalog);
        List<SavedWorld> sources = new ArrayList<>(List.of(saved));
        Set<String> reshaped = foreignComponents(saved.image());
        List<Absence> absences = List.of();
        // Kept data is in the digest, so it stays as it is unless the game differs from the one that saved it.
        if (!keptNames.isEmpty() && differs(saved.image(), keptNames)) {
            KeptTypes.Contents kept = KeptTypes.take(saved.image(), catalog, limits);
            sources.add(kept.world());
            absences = kept.absences();
        }
        Set<String> keptOwners = keptNames.stream().map(EntryNames::owner).collect(Collectors.toSet());
        ImageFitter fitter = fit(sources, absences, changes, rules.keeps().or(keptOwners::contains));
        SavedWorld loaded = fitter.loaded();
        List<Runnable> amendments = new ArrayList<>();
        fitter.pairAmendments().forEach(amend -> amendments.add(() -> amend.accept(world.mutator())));
        Arrays.stream(fitter.orphans())
                .forEach(orphan -> amendments.add(() -> world.mutator().despawn(orphan)));
        amendments.addAll(new RequiredComponents(loaded.image())
                .additions(world, saved.unmetRequirements() == null ? null : loaded.unmetRequirements()));
        return new Load(loaded.image(), saved.image().gameVersion, reshaped, amendments);
    }

    private ImageFitter fit(
            List<SavedWorld> sources, List<Absence> absences, List<Change> changes, Predicate<String> keeps) {
        Problems problems = new Problems();
        TypeMapper mapper = new TypeMapper(changes, catalog, keeps, problems, false);
        ImageFitter fitter =
                new ImageFitter(world, sources, absences, mapper, new SystemMatcher(schedules, keeps), problems);
        KeptTypes.Contents kept = fitter.fitAll();
        Misspellings.report(changes, mapper, world, catalog, keeps, problems);
        problems.requireNone();
        if (!fitter.keptNames().isEmpty()) {
            KeptTypes.put(kept, fitter.keptNames(), fitter.loaded().image(), catalog);
        }
        return fitter;
    }

    private boolean differs(WorldImage saved, List<String> keptNames) {
        return hasForeignTypes(saved)
                || keptNames.stream().anyMatch(this::isKnown)
                || !placesIn(saved).equals(placesInGame());
    }

    private boolean isKnown(String name) {
        return Stream.of(Section.values()).anyMatch(section -> catalog.find(section, name) != null);
    }

    /** Returns each system's place on a clock or in a queue, as the names of both. */
    private static Set<List<String>> placesIn(WorldImage saved) {
        Set<List<String>> places = new HashSet<>();
        saved.clocks.forEach((key, clock) -> addPlaces(key, clock.cursors().keySet(), places));
        saved.queues.forEach((name, queue) -> addPlaces(name, queue.readers().keySet(), places));
        return places;
    }

    private Set<List<String>> placesInGame() {
        Set<List<String>> places = new HashSet<>();
        world.clocks()
                .forEach((key, clock) ->
                        addPlaces(key, ClockImage.of(clock).cursors().keySet(), places));
        for (Channel channel : world.channels().all()) {
            addPlaces(channel.name(), ImageFitter.readersOf(world, channel.name()), places);
        }
        return places;
    }

    private static void addPlaces(String entry, Collection<String> names, Set<List<String>> places) {
        names.forEach(name -> places.add(List.of(entry, name)));
    }

    private static Set<String> foreignComponents(WorldImage image) {
        return image.allTables()
                .flatMap(table -> table.columns().stream())
                .map(column -> column.handle.type())
                .filter(TypeEntries::isForeign)
                .map(DataType::name)
                .collect(Collectors.toSet());
    }

    private static boolean hasForeignTypes(WorldImage image) {
        return Stream.of(
                        image.allTables()
                                .flatMap(table -> table.columns().stream())
                                .map(column -> column.handle),
                        image.cells.values().stream().map(cell -> cell.handle),
                        image.queues.values().stream().map(QueueImage::handle),
                        image.inbox.stream().map(WaitingInput::handle))
                .flatMap(bindings -> bindings)
                .anyMatch(handle -> TypeEntries.isForeign(handle.type()));
    }

    /**
     * A save that is ready to be loaded.
     *
     * @param reshaped the names of the components that were saved with other fields than they have now
     * @param amendments what is to be done to the world once it has taken the image
     */
    public record Load(WorldImage image, int savedVersion, Set<String> reshaped, List<Runnable> amendments) {}
}
