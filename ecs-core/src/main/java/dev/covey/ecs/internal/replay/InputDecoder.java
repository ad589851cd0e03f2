package dev.covey.ecs.internal.replay;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.replay.EntryReader.RecordedStep;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.reflect.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Turns recorded steps into one game's input. It exists only for a game that has every recorded type, declared alike. */
public final class InputDecoder {
    private final List<DataType<Object>> types = new ArrayList<>();

    public InputDecoder(List<byte[]> typeEntries, WorldState game) {
        TypeEntries entries = new TypeEntries(Catalog.of(game), Entity.TYPE);
        for (byte[] block : typeEntries) {
            ByteReader in = new ByteReader(block);
            EntryKind.read(in);
            DataType<Object> type = entries.read(Section.read(in), in).type();
            if (TypeEntries.isForeign(type)) {
                throw new FormatException("it was recorded with " + type
                        + type.columns().stream()
                                .map(field -> field.type() + " " + field.name())
                                .collect(Collectors.joining(", ", "(", ")"))
                        + ", which this game lacks or declares differently. Play it with the version that recorded it");
            }
            types.add(type);
        }
    }

    public TickInput decode(RecordedStep step) {
        ByteReader in = step.input();
        List<Object> messages = new ArrayList<>();
        for (int left = in.readCount("messages"); left > 0; left--) {
            messages.add(readValue(in));
        }
        List<TickInput.PlayerInput> inputs = new ArrayList<>();
        for (int left = in.readCount("inputs"); left > 0; left--) {
            inputs.add(new TickInput.PlayerInput(in.readBelow(Inputs.MAX_PLAYERS, "a player"), readValue(in)));
        }
        in.requireEnd();
        return new TickInput(messages, inputs, step.paused());
    }

    private Object readValue(ByteReader in) {
        return types.get(in.readBelow(types.size(), "a type's number"))
                .valueType()
                .read(in);
    }
}
