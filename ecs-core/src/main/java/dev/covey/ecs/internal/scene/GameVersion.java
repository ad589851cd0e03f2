package dev.covey.ecs.internal.scene;

import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;

/** Holds a game's version in a cell outside the simulation, for scenes, which are taken from a world and know no app. */
public final class GameVersion {
    private static final DataType<Integer> TYPE =
            new DataType<>("game version", Integer.class, ScalarType.INT, Trait.TRANSIENT);

    private GameVersion() {}

    public static void set(WorldState world, int version) {
        world.storage().cells().of(TypeHandle.of(TYPE, null)).set(version);
    }

    public static int of(WorldState world) {
        Cell cell = world.storage().cells().named(TYPE.name());
        return cell == null ? 0 : (Integer) cell.get();
    }
}
