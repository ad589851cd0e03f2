package dev.covey.net.internal.peer.turn;

import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.schema.WireValues;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, writes and checks the turns of a game's input types. */
public final class TurnCodec {
    public static final int MAX_BYTES = 256;

    private static final String LEFT = "The player has left the match.";

    private final List<DataType<?>> types = new ArrayList<>();
    private final int players;

    public TurnCodec(PeerSettings settings) {
        players = settings.players();
        for (Class<?> input : settings.inputs()) {
            DataType<?> type = World.typeOf(input);
            if (!type.is(Trait.INPUT) || types.contains(type)) {
                throw new ConfigurationException(
                        type + " is no @Input record, or is given twice. Mend PeerOptions.of.");
            }
            types.add(type);
        }
    }

    public List<DataType<?>> types() {
        return types;
    }

    Turn joined(int player) {
        return new Turn(
                Turn.Kind.JOINED,
                new TickInput(List.of(new ClientConnected(player)), List.of(), false),
                0,
                new byte[0]);
    }

    public Turn left(int player) {
        List<TickInput.PlayerInput> initial = types.stream()
                .map(type -> new TickInput.PlayerInput(player, type.valueType().initialValue()))
                .toList();
        return new Turn(
                Turn.Kind.LEFT,
                new TickInput(List.of(new ClientDisconnected(player, LEFT)), initial, false),
                0,
                new byte[0]);
    }

    /** Returns the local player's turn, as the others will read it. A null stands for an input that holds. */
    Turn played(int player, @Nullable Object[] changed, int admitted) {
        if (admitted == 0 && Stream.of(changed).allMatch(Objects::isNull)) {
            return Turn.EMPTY;
        }
        BitWriter out = new BitWriter(MAX_BYTES);
        out.writeUnsigned(admitted);
        for (int i = 0; i < changed.length; i++) {
            Object value = changed[i];
            out.writeBit(value != null);
            if (value != null) {
                ByteWriter bytes = new ByteWriter(MAX_BYTES);
                types.get(i).valueType().write(value, bytes);
                out.writeBytes(bytes.toByteArray());
            }
        }
        try {
            return decode(player, out.toByteArray());
        } catch (FormatException e) {
            throw new InvalidDataException("The other peers would refuse this tick's input: " + e.getMessage());
        }
    }

    public static void write(Turn turn, BitWriter out) {
        out.writeUnsigned(turn.kind.ordinal());
        if (turn.kind == Turn.Kind.PLAYED) {
            out.writeBytes(turn.bytes);
        }
    }

    public Turn read(int player, BitReader in) {
        int kind = in.readBelow(Turn.Kind.JOINED.ordinal(), "a turn's kind");
        if (kind == Turn.Kind.PLAYED.ordinal()) {
            return decode(player, in.readBytes());
        }
        return kind == Turn.Kind.LEFT.ordinal() ? left(player) : Turn.EMPTY;
    }

    private Turn decode(int player, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new FormatException("it is too large: bytes=" + bytes.length + " limit=" + MAX_BYTES);
        }
        BitReader in = BitReader.of(bytes);
        int admitted = in.readBelow(1 << players, "the set of admitted players");
        List<TickInput.PlayerInput> inputs = new ArrayList<>();
        for (DataType<?> type : types) {
            if (in.readBit()) {
                inputs.add(input(player, WireValues.read(type.valueType(), in.readBytes())));
            }
        }
        return new Turn(Turn.Kind.PLAYED, new TickInput(List.of(), inputs, false), admitted, bytes);
    }

    private static TickInput.PlayerInput input(int player, Object value) {
        try {
            return new TickInput.PlayerInput(player, value);
        } catch (CoveyException e) {
            throw new FormatException(String.valueOf(e.getMessage()), e);
        }
    }
}
