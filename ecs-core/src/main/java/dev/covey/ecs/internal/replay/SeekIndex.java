package dev.covey.ecs.internal.replay;

import dev.covey.ecs.internal.replay.EntryReader.Keyframe;
import dev.covey.ecs.internal.replay.EntryReader.Position;
import dev.covey.ecs.internal.replay.EntryReader.RecordedStep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds ticks in a replay of any length, in a fixed amount of memory. It cuts the steps into at most {@value #MAX_SPANS}
 * spans of about equal bytes, and knows of each only the range of ticks that it reaches. A search reads the spans whose
 * range holds the tick, latest first. Unless a restore skipped that tick, that is one span.
 */
public final class SeekIndex {
    public static final int MAX_SPANS = 1024;

    private final Keyframe start;
    private List<Span> spans = new ArrayList<>();
    private long spanBytes = 1024;
    private Keyframe latest;
    private Position end;

    public SeekIndex(Keyframe start) {
        this.start = start;
        latest = start;
        end = start.position();
    }

    public Keyframe start() {
        return start;
    }

    /** Returns the position after the last step. */
    public Position end() {
        return end;
    }

    public void add(RecordedStep step) {
        if (spans.isEmpty() || end.offset() - lastSpan().from.offset() >= spanBytes) {
            if (spans.size() == MAX_SPANS) {
                mergePairs();
            }
            spans.add(new Span(end, latest));
        }
        end = step.after();
        latest = step.keyframe() != null ? step.keyframe() : latest;
        lastSpan().to = end;
        if (step.reachesTick()) {
            lastSpan().include(end.tick(), end.tick());
        }
    }

    /** Returns where the game last reached the end of a tick. */
    public Optional<Target> find(long tick, ReplayFile file) throws IOException {
        for (int i = spans.size() - 1; i >= 0; i--) {
            Span span = spans.get(i);
            Optional<Target> found =
                    span.lowestTick <= tick && tick <= span.highestTick ? span.find(tick, file) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return tick == start.position().tick() ? Optional.of(new Target(start, start.position())) : Optional.empty();
    }

    private Span lastSpan() {
        return spans.get(spans.size() - 1);
    }

    private void mergePairs() {
        List<Span> merged = new ArrayList<>();
        for (int i = 0; i < spans.size(); i += 2) {
            Span first = spans.get(i);
            Span second = spans.get(i + 1);
            first.to = second.to;
            first.include(second.lowestTick, second.highestTick);
            merged.add(first);
        }
        spans = merged;
        spanBytes *= 2;
    }

    /** A position, and the latest keyframe from which playing leads there. */
    public record Target(Keyframe keyframe, Position position) {}

    private static final class Span {
        final Position from;
        final Keyframe keyframeBefore;
        Position to;
        long lowestTick = Long.MAX_VALUE;
        long highestTick = Long.MIN_VALUE;

        Span(Position from, Keyframe keyframeBefore) {
            this.from = from;
            this.keyframeBefore = keyframeBefore;
            to = from;
        }

        void include(long lowest, long highest) {
            lowestTick = Math.min(lowestTick, lowest);
            highestTick = Math.max(highestTick, highest);
        }

        Optional<Target> find(long tick, ReplayFile file) throws IOException {
            Target found = null;
            Keyframe keyframe = keyframeBefore;
            try (ReplayFile.Steps steps = file.steps(from, to)) {
                while (steps.hasNext()) {
                    RecordedStep step = steps.next();
                    keyframe = step.keyframe() != null ? step.keyframe() : keyframe;
                    if (step.reachesTick() && step.after().tick() == tick) {
                        found = new Target(keyframe, step.after());
                    }
                }
            }
            return Optional.ofNullable(found);
        }
    }
}
