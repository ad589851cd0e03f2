package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import java.util.EnumMap;

/** What the colony has put by. */
@Component
public record Store(EnumMap<Good, Integer> goods) {
    public int amountOf(Good good) {
        return goods.getOrDefault(good, 0);
    }

    Store plus(Good good, int amount) {
        EnumMap<Good, Integer> changed = new EnumMap<>(goods);
        changed.merge(good, amount, Integer::sum);
        return new Store(changed);
    }
}
