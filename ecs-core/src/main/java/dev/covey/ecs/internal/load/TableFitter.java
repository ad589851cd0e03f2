package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.format.SavedWorld;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.migration.Mapping;
import dev.covey.ecs.internal.migration.Problems;
import dev.covey.ecs.internal.migration.TypeMapper;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.internal.snapshot.TableImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.agrona.collections.LongArrayList;

/**
 * Converts the components of a save, and lays them out as the game does.
 *
 * <p>Most loads change no table's set of components, and then the saved tables are used as they are. Otherwise {@link
 * Regrouper} sorts the columns anew. Kept data can name entities that have died since it was put aside, and their rows
 * are left out.
 */
final class TableFitter {
    private final WorldImage saved;
    private final TypeMapper mapper;
    private final ClockFitter clocks;
    private final Problems problems;
    private final List<Regrouper.Part> parts = new ArrayList<>();
    private final List<Regrouper.Part> keptParts = new ArrayList<>();
    private final Map<String, Boolean> keptAsSparse = new HashMap<>();
    private final LongArrayList orphans = new LongArrayList();
    private boolean layoutDiffers;

    TableFitter(WorldImage saved, TypeMapper mapper, ClockFitter clocks, Problems problems) {
        this.saved = saved;
        this.mapper = mapper;
        this.clocks = clocks;
        this.problems = problems;
    }

    /** Puts all entities into an image, with the components that the game has. */
    void fit(List<SavedWorld> sources, WorldImage image) {
        layoutDiffers = sources.size() > 1;
        for (SavedWorld source : sources) {
            source.image().tables.forEach(table -> image.tables.add(fit(source.image(), table, false)));
            source.image().sparseSets.forEach(set -> image.sparseSets.add(fit(source.image(), set, true)));
        }
        if (layoutDiffers) {
            image.tables.clear();
            image.sparseSets.clear();
            Regrouper.regroup(saved, parts, image, problems);
        }
    }

    /** Puts all entities into an image, with the components that are only kept. */
    void fitKept(WorldImage kept) {
        Regrouper.regroup(saved, keptParts, kept, problems);
    }

    Set<String> keptNames() {
        return keptAsSparse.keySet();
    }

    /** Returns the entities whose owner was despawned while their link to it was only kept. */
    long[] orphans() {
        return orphans.toLongArray();
    }

    private TableImage fit(WorldImage source, TableImage table, boolean sparse) {
        boolean wasKept = !source.equals(saved);
        BitSet dead = new BitSet();
        for (int row = 0; wasKept && row < table.rows(); row++) {
            dead.set(row, !saved.slots.isLive(table.entity(row)));
        }
        List<ColumnImage> columns = new ArrayList<>();
        for (ColumnImage column : table.columns()) {
            Mapping mapping = dead.cardinality() == table.rows() ? null : mapper.map(Section.COMPONENT, column.handle);
            if (mapping == null) {
                layoutDiffers = true;
                continue;
            }
            BitSet absent = (BitSet) dead.clone();
            ColumnImage converted = mapping.convert(column, absent);
            clocks.carryStamps(source, column, converted, Section.COMPONENT);
            if (wasKept && converted.type().is(Trait.RELATIONSHIP)) {
                cutDeadLinks(table, converted, absent);
            }
            boolean nowSparse = mapping.isKept()
                    ? keptAsSparse.computeIfAbsent(converted.name, unused -> sparse)
                    : converted.type().is(Trait.SPARSE);
            (mapping.isKept() ? keptParts : parts).add(new Regrouper.Part(table, converted, absent, nowSparse));
            layoutDiffers |=
                    mapping.isKept() || nowSparse != sparse || !absent.isEmpty() || !converted.name.equals(column.name);
            columns.add(converted);
        }
        return new TableImage(table.entities(), columns);
    }

    // Does what the target's despawn would have done, had the game known the link.
    private void cutDeadLinks(TableImage table, ColumnImage links, BitSet absent) {
        long[] targets = (long[]) links.arrays[links.type().entityColumn()];
        for (int row = absent.nextClearBit(0); row < table.rows(); row = absent.nextClearBit(row + 1)) {
            if (!saved.slots.isLive(targets[row])) {
                absent.set(row);
                if (links.type().is(Trait.DESPAWN_WITH_TARGET)) {
                    orphans.addLong(table.entity(row));
                }
            }
        }
    }
}
