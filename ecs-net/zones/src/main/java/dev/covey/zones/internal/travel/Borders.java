package dev.covey.zones.internal.travel;

import dev.covey.ecs.Derived;
import dev.covey.ecs.GameContent;
import java.util.List;
import java.util.Set;

/** A zone's name and neighbours. They decide which hand-overs are refused, so a replay or a node with others is of another game. */
@Derived
public record Borders(String zone, Set<String> neighbours) implements GameContent {
    @Override
    public List<String> facts() {
        return List.of(
                "zone " + zone + " borders on " + neighbours.stream().sorted().toList());
    }

    @Override
    public boolean arrivesWith(Object message) {
        return false;
    }
}
