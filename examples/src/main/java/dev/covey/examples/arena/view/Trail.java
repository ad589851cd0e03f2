package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.ecs.Component;
import dev.covey.ecs.Transient;
import dev.covey.examples.arena.Position;
import dev.covey.examples.window.Canvas;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;

/** Where something was drawn in the latest ticks. */
@Component
@Transient
final class Trail {
    private static final int LENGTH = 18;
    private static final float MAX_STEP_METRES = 3;

    private final Deque<Position> places = new ArrayDeque<>();
    private long lastTick = -1;

    void extend(Position to, long tick) {
        Position last = places.peekLast();
        if (last != null && Math.hypot(to.x() - last.x(), to.y() - last.y()) > MAX_STEP_METRES) {
            places.clear(); // It was put there, as at a kickoff.
        }
        // A slow frame spans several ticks, and the trail must be as long as in a fast one.
        int ticks = places.isEmpty() ? 1 : (int) Math.min(LENGTH, Math.abs(tick - lastTick));
        Position from = Objects.requireNonNullElse(places.peekLast(), to);
        for (int i = 1; i <= ticks; i++) {
            places.add(new Position(
                    from.x() + (to.x() - from.x()) * i / ticks, from.y() + (to.y() - from.y()) * i / ticks));
        }
        while (places.size() > LENGTH) {
            places.remove();
        }
        lastTick = tick;
    }

    void draw(Canvas canvas, Camera camera, float radius, Color color) {
        float part = 0;
        for (Position place : places) {
            part += 1f / LENGTH;
            canvas.circle(camera.x(place.x()), camera.y(place.y()), radius * part, Palette.faded(color, 0.07f * part));
        }
    }
}
