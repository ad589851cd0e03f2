package dev.covey.zones.internal.ledger;

import dev.covey.ecs.codec.ByteWriter;
import java.util.List;
import org.eclipse.collections.api.factory.primitive.ByteLists;
import org.eclipse.collections.api.list.primitive.ImmutableByteList;

/**
 * An entity and all that it owns, between two zones.
 *
 * @param hash a hash of the entity's former id, the tick of its departure and the scene, which tells it from any other parcel
 * @param players the players that the scene names, under their numbers in that zone
 * @param scene the bytes of a scene whose first member is the entity
 */
public record Parcel(long hash, List<Player> players, ImmutableByteList scene) {
    public static final int MAX_BYTES = 4 << 20;

    public static Parcel of(long id, long tick, List<Player> players, byte[] scene) {
        ByteWriter out = new ByteWriter();
        out.writeLong(id);
        out.writeLong(tick);
        out.writeBytes(scene);
        return new Parcel(out.digest(), players, ByteLists.immutable.of(scene));
    }

    /** A player whom a parcel names, and whether that player's connection moves with it. */
    public record Player(int number, boolean follows) {}
}
