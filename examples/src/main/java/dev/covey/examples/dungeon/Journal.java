package dev.covey.examples.dungeon;

import dev.covey.ecs.Message;
import dev.covey.ecs.Resource;
import java.util.List;
import java.util.stream.Stream;

/** The number of turns taken, and the latest news. Being state, both go back with an undo. */
@Resource
public record Journal(int turn, List<String> lines) {
    private static final int MAX_LINES = 5;

    Journal with(String line) {
        int dropped = Math.max(0, lines.size() + 1 - MAX_LINES);
        return new Journal(
                turn,
                Stream.concat(lines.stream().skip(dropped), Stream.of(line)).toList());
    }

    /** A line for the journal. */
    @Message
    record Note(String text) {}
}
