package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.migration.EntryNames;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.SystemState;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries a save's change clocks, and each system's place on them, over to their present names.
 *
 * <p>A stamp means something only on the clock that it was taken from. So a column keeps its stamps only if that very
 * clock goes on under the column's new name, and otherwise counts as unchanged. The places are matched last, because
 * whether a system had seen everything is known only once all stamps have been carried.
 */
final class ClockFitter {
    private final TypeMapper mapper;

    // Both by the clocks' new names. If two types become one, only one's clock and stamps still mean something.
    private final SortedMap<String, ClockImage> clocks = new TreeMap<>();
    private final Map<String, List<int[]>> stamps = new HashMap<>();

    ClockFitter(List<SavedWorld> sources, TypeMapper mapper) {
        this.mapper = mapper;
        sources.forEach(source -> source.image().clocks.forEach((key, clock) -> {
            String name = mapper.entryName(key);
            if (name != null && (name.equals(key) || !clocks.containsKey(name))) {
                clocks.put(name, clock);
            }
        }));
    }

    /** Gives a converted column or cell the stamps of the saved one. */
    void carryStamps(WorldImage source, ColumnImage from, ColumnImage to, Section section) {
        if (section == Section.COMPONENT) {
            to.added = carried(source, ClockImage.Subject.ADDITIONS, from.name, to.name, from.added);
        }
        ClockImage.Subject changes =
                section == Section.COMPONENT ? ClockImage.Subject.CHANGES : ClockImage.Subject.CELL;
        to.changed = carried(source, changes, from.name, to.name, from.changed);
    }

    /** Puts the clocks that the game watches into an image, once all stamps have been carried. */
    void fitWatched(WorldState world, WorldImage image, SystemMatcher matcher, Problems problems) {
        world.clocks().forEach((key, watched) -> {
            ClockImage saved = clocks.get(key);
            if (saved == null) {
                return;
            }
            ClockImage clock = renamed(saved, mapper::stateName);
            List<int[]> ranks = stamps.getOrDefault(key, List.of());
            int latest = ranks.stream().flatMapToInt(Arrays::stream).max().orElse(0);
            SystemMatcher.Matching matching = matcher.places(
                    clock.cursors().keySet(),
                    ClockImage.of(watched).cursors().keySet(),
                    name -> clock.cursors().getOrDefault(name, 0) >= latest
                            && !clock.deferred().containsKey(name));
            matching.reportDoubts(gone -> !ranks.isEmpty(), problems);
            image.clocks.put(key, renamed(clock, matching::presentName));
        });
    }

    /** Keeps the clocks of missing types and the places of missing systems, whose names it adds to those of what is kept. */
    void fitKept(WorldState world, WorldImage image, WorldImage kept, Set<String> keptNames) {
        KeptPlaces places = new KeptPlaces(world, image);
        clocks.forEach((key, saved) -> {
            ClockImage clock = image.clocks.getOrDefault(key, renamed(saved, mapper::stateName));
            if (keptNames.contains(EntryNames.subject(key))) {
                kept.clocks.put(key, clock);
            } else {
                places.note(key, clock, mapper::keeps);
            }
        });
        places.settle(kept, keptNames);
    }

    @SuppressWarnings("ReferenceEquality") // Two clocks that are equal still count different things.
    private int @Nullable [] carried(
            WorldImage source, ClockImage.Subject subject, String savedName, String name, int @Nullable [] ranks) {
        if (ranks == null || clocks.get(subject.key(name)) != source.clocks.get(subject.key(savedName))) {
            return null;
        }
        stamps.computeIfAbsent(subject.key(name), unused -> new ArrayList<>()).add(ranks);
        return ranks;
    }

    private static ClockImage renamed(ClockImage clock, Function<String, @Nullable String> names) {
        return new ClockImage(
                clock.now(), SystemState.renamed(clock.cursors(), names), SystemState.renamed(clock.deferred(), names));
    }
}
