package dev.covey.zones.internal.link;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.zones.internal.ledger.Inflow;
import dev.covey.zones.internal.ledger.Mark;
import dev.covey.zones.internal.ledger.Parcel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.factory.primitive.ByteLists;

/** The bytes of a {@link Frame}. */
final class Frames {
    /** The largest parcel, with room for every player's identity. */
    static final int MAX_BYTES = Parcel.MAX_BYTES + (1 << 20);

    private static final int KNOCK = 0;
    private static final int DELIVERY = 1;
    private static final int RECEIPT = 2;
    private static final int CONFLICT = 3;

    private Frames() {}

    static byte[] encode(Frame frame) {
        ByteWriter out = new ByteWriter();
        if (frame instanceof Frame.Delivery delivery) {
            out.writeUnsigned(DELIVERY);
            write(delivery, out);
        } else if (frame instanceof Frame.Receipt receipt) {
            out.writeUnsigned(RECEIPT);
            write(receipt.inflow(), out);
        } else if (frame instanceof Frame.Conflict conflict) {
            out.writeUnsigned(CONFLICT);
            out.writeString(conflict.description());
        } else {
            out.writeUnsigned(KNOCK);
        }
        return out.toByteArray();
    }

    static Frame decode(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        Frame frame = switch (in.readBelow(CONFLICT + 1, "a frame's kind")) {
            case DELIVERY -> readDelivery(in);
            case RECEIPT -> new Frame.Receipt(readInflow(in));
            case CONFLICT -> new Frame.Conflict(in.readString());
            default -> new Frame.Knock();
        };
        in.requireEnd();
        return frame;
    }

    private static void write(Frame.Delivery delivery, ByteWriter out) {
        Parcel parcel = delivery.parcel();
        write(delivery.after(), out);
        out.writeUnsigned(delivery.settled());
        out.writeLong(parcel.hash());
        out.writeUnsigned(parcel.players().size());
        for (Parcel.Player player : parcel.players()) {
            PlayerIdentity identity = delivery.identities().get(player.number());
            out.writeUnsigned(player.number());
            out.writeBoolean(player.follows());
            out.writeBoolean(identity != null);
            if (identity != null) {
                out.writeLong(identity.salt());
                out.writeString(identity.hash());
            }
        }
        out.writeBytes(parcel.scene().toArray());
    }

    private static Frame.Delivery readDelivery(ByteReader in) {
        Mark after = readMark(in);
        long settled = in.readUnsigned();
        long hash = in.readLong();
        List<Parcel.Player> players = new ArrayList<>();
        Map<Integer, PlayerIdentity> identities = new HashMap<>();
        for (int left = in.readBelow(Inputs.MAX_PLAYERS + 1, "a count of players"); left > 0; left--) {
            int number = in.readBelow(Inputs.MAX_PLAYERS, "a player's number");
            players.add(new Parcel.Player(number, in.readBoolean()));
            if (in.readBoolean()) {
                identities.put(number, readIdentity(in));
            }
        }
        Parcel parcel = new Parcel(hash, players, ByteLists.immutable.of(in.readBytes()));
        return new Frame.Delivery(after, settled, parcel, identities);
    }

    private static PlayerIdentity readIdentity(ByteReader in) {
        try {
            return new PlayerIdentity(in.readLong(), in.readString());
        } catch (IllegalArgumentException e) {
            throw new FormatException(String.valueOf(e.getMessage()));
        }
    }

    private static void write(Inflow inflow, ByteWriter out) {
        write(inflow.answered(), out);
        out.writeUnsigned(inflow.refusals().size());
        for (Inflow.Refusal refusal : inflow.refusals()) {
            out.writeUnsigned(refusal.number());
            out.writeString(refusal.reason());
        }
        out.writeUnsigned(inflow.lastForgotten());
    }

    private static Inflow readInflow(ByteReader in) {
        Mark answered = readMark(in);
        List<Inflow.Refusal> refusals = new ArrayList<>();
        for (int left = in.readCount("refusals"); left > 0; left--) {
            refusals.add(new Inflow.Refusal(in.readUnsigned(), in.readString()));
        }
        return new Inflow(answered, refusals, in.readUnsigned());
    }

    private static void write(Mark mark, ByteWriter out) {
        out.writeUnsigned(mark.count());
        out.writeLong(mark.hash());
    }

    private static Mark readMark(ByteReader in) {
        return new Mark(in.readUnsigned(), in.readLong());
    }
}
