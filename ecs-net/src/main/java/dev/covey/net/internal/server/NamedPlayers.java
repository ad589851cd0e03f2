package dev.covey.net.internal.server;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.World;
import dev.covey.net.Owner;
import dev.covey.net.Visibility;
import dev.covey.net.internal.protocol.Owners;
import java.util.BitSet;
import java.util.function.Consumer;

/** Finds the players that a world names, by a pass over all of it. */
final class NamedPlayers {
    private NamedPlayers() {}

    /** Returns the numbers in any {@link Owner} or {@link Visibility}. */
    static BitSet in(World world) {
        BitSet named = new BitSet();
        Consumer<Integer> add = number -> {
            if (number >= 0 && number < Inputs.MAX_PLAYERS) {
                named.set(number);
            }
        };
        for (Entity entity : world.entities()) {
            add.accept(Owners.of(world, entity));
            world.find(entity, Visibility.class)
                    .ifPresent(visibility -> visibility.clients().forEach(add));
        }
        return named;
    }
}
