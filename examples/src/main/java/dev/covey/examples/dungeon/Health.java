package dev.covey.examples.dungeon;

import dev.covey.ecs.Component;

@Component
public record Health(int points, int max) {
    Health plus(int change) {
        return new Health(Math.max(0, Math.min(max, points + change)), max);
    }
}
