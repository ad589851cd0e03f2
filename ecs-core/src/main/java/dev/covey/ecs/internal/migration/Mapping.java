package dev.covey.ecs.internal.migration;

import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.snapshot.ColumnImage;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TypeHandle;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the values of one saved type to the game's type, or to a foreign one if they are only kept. */
public final class Mapping {
    private final TypeHandle<Object> target;
    private final List<Rewriter> rewriters;
    private final Converter.Conversion conversion;
    private final boolean sameArrays;
    private final Problems problems;
    private boolean failed;

    /** With {@code sameArrays}, the arrays of a saved column serve the target as they are. */
    public Mapping(
            TypeHandle<Object> target,
            List<Rewriter> rewriters,
            Converter.Conversion conversion,
            boolean sameArrays,
            Problems problems) {
        this.target = target;
        this.rewriters = rewriters;
        this.conversion = conversion;
        this.sameArrays = sameArrays;
        this.problems = problems;
    }

    public TypeHandle<Object> target() {
        return target;
    }

    public boolean isKept() {
        return TypeEntries.isForeign(target.type());
    }

    /** Returns the converted value, or null if a change drops it or it meets a problem. */
    @Nullable
    public Object convert(Object saved) {
        if (failed) {
            return null;
        }
        try {
            Object value = saved;
            for (Rewriter rewriter : rewriters) {
                value = rewriter.apply(value);
                if (value == null) {
                    return dropped(saved);
                }
            }
            return conversion.apply(value);
        } catch (RuntimeException e) {
            fail(e);
            return null;
        }
    }

    /** Returns the converted rows, without their stamps. Rows in {@code absent} are skipped, and those that yield none join them. */
    public ColumnImage convert(ColumnImage saved, BitSet absent) {
        ColumnImage converted = new ColumnImage(target.type().name(), target, sameArrays ? 0 : saved.rows);
        if (sameArrays) {
            converted.arrays = saved.arrays;
            converted.rows = saved.rows;
        }
        // Making each value runs the game's constructors, which may refuse it.
        if (!sameArrays || target.type().is(Trait.VALIDATED) || (target.columns() == null && !isKept())) {
            try {
                copyRows(sameArrays ? converted : saved, converted, absent);
            } catch (RuntimeException e) {
                fail(e);
                absent.set(0, saved.rows);
            }
        }
        return converted;
    }

    private void copyRows(ColumnImage source, ColumnImage converted, BitSet absent) {
        Column<Object> from = source.column();
        Column<Object> to = converted.column();
        for (int row = absent.nextClearBit(0); row < source.rows; row = absent.nextClearBit(row + 1)) {
            Object value = sameArrays ? from.get(row) : convert(from.get(row));
            if (value == null) {
                absent.set(row);
            } else {
                to.set(row, value);
            }
        }
    }

    // A game cannot be in no state.
    private @Nullable Object dropped(Object saved) {
        String name = target.type().name();
        if (EntryNames.isState(name)) {
            problems.add("its " + name + " is " + saved + ", which is dropped. Say where the game goes on with "
                    + Change.call("mapConstant", EntryNames.subject(name), saved.toString(), "…") + " instead");
        }
        return null;
    }

    // Millions of values may fail alike, so only the first does.
    private void fail(RuntimeException cause) {
        failed = true;
        problems.add(target.type().name(), cause);
    }
}
