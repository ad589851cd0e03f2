package dev.covey.net.internal.protocol;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.Owner;

/** Which client an entity belongs to. Both sides ask the same way, as a {@link SpawnTag} depends on the answer. */
public final class Owners {
    /** The id that no client has. */
    public static final int NOBODY = -1;

    private Owners() {}

    public static int of(World world, Entity entity) {
        return world.has(entity, Owner.class) ? world.get(entity, Owner.class).client() : NOBODY;
    }
}
