package dev.covey.examples.colony;

import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Resource;
import java.util.List;

/** The latest news, oldest first. */
@Resource
public record Chronicle(List<String> lines) {
    private static final int MAX_LINES = 50;

    @GameSystem
    static void write(MessageReader<News> news, ChronicleMut chronicle) {
        for (News item : news) {
            chronicle.addToLines(item.text());
            if (chronicle.lines().size() > MAX_LINES) {
                chronicle.removeFromLinesAt(0);
            }
        }
    }
}
