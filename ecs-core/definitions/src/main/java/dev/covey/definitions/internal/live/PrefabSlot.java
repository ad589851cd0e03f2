package dev.covey.definitions.internal.live;

import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.Text;
import org.jspecify.annotations.Nullable;

/** What a name spawns at present. A game keeps this, and so follows reloads and restores. It changes only while no system runs. */
public final class PrefabSlot {
    private final String name;
    private @Nullable Spawner spawner;

    public PrefabSlot(String name, @Nullable Spawner spawner) {
        this.name = name;
        this.spawner = spawner;
    }

    public String name() {
        return name;
    }

    public Spawner spawner() {
        Spawner present = spawner;
        if (present == null) {
            throw new MissingDataException("There is no definition " + Text.quote(name)
                    + " at this point of the game. A later reload added it.");
        }
        return present;
    }

    void fill(@Nullable Spawner present) {
        spawner = present;
    }
}
