package dev.covey.zones.internal.ledger;

import java.util.ArrayList;
import java.util.List;

/**
 * The parcels for one neighbour. Each stays here until that has said, durably, whether it took it.
 *
 * @param settled how far the neighbour has answered
 * @param waiting the parcels after that, in order
 * @param obstacle why the first cannot be unpacked here although the neighbour has refused it, or the empty string
 */
public record Outflow(Mark settled, List<Entry> waiting, String obstacle) {
    public static final Outflow EMPTY = new Outflow(Mark.START, List.of(), "");

    /** Returns the place after the last parcel. */
    public Mark end() {
        return waiting.isEmpty() ? settled : waiting.get(waiting.size() - 1).mark();
    }

    /** Returns whether a place is on this flow, from {@link #settled} to its {@link #end}. */
    public boolean passes(Mark mark) {
        long ahead = mark.count() - settled.count();
        return (ahead > 0 && ahead <= waiting.size())
                ? waiting.get((int) ahead - 1).mark().equals(mark)
                : settled.equals(mark);
    }

    /** Returns how many of the waiting parcels are before a place that the flow {@link #passes}. */
    public int countBefore(Mark mark) {
        return (int) (mark.count() - settled.count());
    }

    public long bytes() {
        return waiting.stream()
                .mapToLong(entry -> entry.parcel().scene().size())
                .sum();
    }

    public Outflow with(List<Parcel> added) {
        List<Entry> entries = new ArrayList<>(waiting);
        Mark mark = end();
        for (Parcel parcel : added) {
            mark = mark.after(parcel);
            entries.add(new Entry(parcel, mark));
        }
        return new Outflow(settled, entries, obstacle);
    }

    /** Returns the flow with so many more parcels settled. */
    public Outflow without(int count, String nextObstacle) {
        return new Outflow(
                count == 0 ? settled : waiting.get(count - 1).mark(),
                waiting.subList(count, waiting.size()),
                nextObstacle);
    }

    /** Returns the same parcels as a flow that goes on from another place. */
    public Outflow from(Mark start) {
        return new Outflow(start, List.of(), "")
                .with(waiting.stream().map(Entry::parcel).toList());
    }

    /** A parcel, and the place after it. */
    public record Entry(Parcel parcel, Mark mark) {}
}
