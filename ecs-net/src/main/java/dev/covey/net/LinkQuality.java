package dev.covey.net;

import dev.covey.net.internal.simulation.LinkConditions;
import dev.covey.net.transport.Link;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a simulated path does to datagrams, in each direction on its own. It is immutable: each method returns a copy with one
 * thing changed, and throws {@link IllegalArgumentException} for a value out of range. Chances are from 0 to 1.
 */
public final class LinkQuality {
    private static final LinkQuality PERFECT = new LinkQuality(LinkConditions.PERFECT);

    private final LinkConditions conditions;

    private LinkQuality(LinkConditions conditions) {
        this.conditions = conditions;
    }

    /** Returns the quality of a path that delivers everything once, in order and with no added delay. */
    public static LinkQuality perfect() {
        return PERFECT;
    }

    /** Sets the chance that a datagram is lost. */
    public LinkQuality loss(double chance) {
        return with(draft -> draft.loss = chance);
    }

    /** Sets the chance that a datagram starts a run of losses, and how many datagrams such a run takes on average. */
    public LinkQuality bursts(double chance, int meanDatagrams) {
        return with(draft -> {
            draft.burstChance = chance;
            draft.burstDatagrams = meanDatagrams;
        });
    }

    /** Sets the ticks that are added to each datagram's way. A round trip takes twice as many more. */
    public LinkQuality latencyTicks(int ticks) {
        return with(draft -> draft.latencyTicks = ticks);
    }

    /** Delays each datagram further by 0 up to this many ticks, all equally likely, so that some overtake others. */
    public LinkQuality jitterTicks(int ticks) {
        return with(draft -> draft.jitterTicks = ticks);
    }

    /** Sets the chance that a datagram arrives twice. The copy has its own jitter. */
    public LinkQuality duplicates(double chance) {
        return with(draft -> draft.duplicates = chance);
    }

    /** Sets the chance that a datagram is held back for 1 to 3 ticks while later ones pass. */
    public LinkQuality reordering(double chance) {
        return with(draft -> draft.reordering = chance);
    }

    /** Caps each link's bandwidth. What is left shows in {@link Link#writableBytes}, and what exceeds it is dropped. */
    public LinkQuality bytesPerSecond(long bytes) {
        return with(draft -> draft.bytesPerSecond = bytes);
    }

    /** Cuts or mends the path. While it is cut, all that is sent is lost, and so is the news that one end has closed. */
    public LinkQuality partitioned(boolean cut) {
        return with(draft -> draft.partitioned = cut);
    }

    LinkConditions conditions() {
        return conditions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LinkQuality quality && conditions.equals(quality.conditions);
    }

    @Override
    public int hashCode() {
        return conditions.hashCode();
    }

    @Override
    public String toString() {
        // A record would print the names that a shrinker has given it.
        return "LinkQuality[loss=" + conditions.loss()
                + ", burstChance=" + conditions.burstChance()
                + ", burstDatagrams=" + conditions.burstDatagrams()
                + ", latencyTicks=" + conditions.latencyTicks()
                + ", jitterTicks=" + conditions.jitterTicks()
                + ", duplicates=" + conditions.duplicates()
                + ", reordering=" + conditions.reordering()
                + ", bytesPerSecond=" + conditions.bytesPerSecond()
                + ", partitioned=" + conditions.partitioned() + "]";
    }

    private LinkQuality with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return new LinkQuality(draft.toConditions());
    }

    /** A copy that can be changed. */
    private final class Draft {
        double loss = conditions.loss();
        double burstChance = conditions.burstChance();
        int burstDatagrams = conditions.burstDatagrams();
        int latencyTicks = conditions.latencyTicks();
        int jitterTicks = conditions.jitterTicks();
        double duplicates = conditions.duplicates();
        double reordering = conditions.reordering();
        long bytesPerSecond = conditions.bytesPerSecond();
        boolean partitioned = conditions.partitioned();

        LinkConditions toConditions() {
            return new LinkConditions(
                    loss,
                    burstChance,
                    burstDatagrams,
                    latencyTicks,
                    jitterTicks,
                    duplicates,
                    reordering,
                    bytesPerSecond,
                    partitioned);
        }
    }
}
