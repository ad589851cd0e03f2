package dev.covey.ecs.internal.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.format.Blocks;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.reflect.DataType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the entries of one replay, each as one block. A type's entry comes before the first that needs it, so any
 * prefix of the file can be played.
 */
public final class ReplayWriter {
    private final App app;
    private final AppAccess access;
    private final int digestTicks;
    private final int keyframeTicks;
    private final Map<String, Integer> typeNumbers = new HashMap<>();
    private boolean atKeyframe;

    public ReplayWriter(App app, int digestTicks, int keyframeTicks) {
        this.app = app;
        this.digestTicks = digestTicks;
        this.keyframeTicks = keyframeTicks;
        access = AppAccess.of(app.pluginAccess());
    }

    public void writeStart(Map<String, String> notes, OutputStream out) throws IOException {
        FileKind.REPLAY.writeHeader(out);
        ByteWriter header = EntryKind.HEADER.begin();
        header.writeUnsigned(notes.size());
        notes.forEach((key, value) -> {
            header.writeString(key);
            header.writeString(value);
        });
        List<String> fingerprint = ScheduleFingerprint.of(access);
        header.writeUnsigned(fingerprint.size());
        fingerprint.forEach(header::writeString);
        Blocks.write(header, out);
        writeKeyframe(out);
    }

    public void writeStep(TickInput input, OutputStream out) throws IOException {
        writeInput(EntryKind.STEP, input, !input.paused() && app.tickCount() % digestTicks == 0, out);
        if (!input.paused() && app.tickCount() % keyframeTicks == 0) {
            writeKeyframe(out);
        }
    }

    public void writeFailure(TickInput input, OutputStream out) throws IOException {
        writeInput(EntryKind.FAILURE, input, false, out);
    }

    public void writeRestore(OutputStream out) throws IOException {
        writeState(EntryKind.RESTORE, out);
    }

    /** Writes the present state, unless the latest entry holds it. */
    public void writeKeyframe(OutputStream out) throws IOException {
        if (!atKeyframe) {
            writeState(EntryKind.KEYFRAME, out);
        }
    }

    public static void writeEnd(OutputStream out) throws IOException {
        Blocks.write(EntryKind.END.begin(), out);
    }

    private void writeInput(EntryKind entry, TickInput input, boolean withDigest, OutputStream out) throws IOException {
        ByteWriter step = entry.begin();
        step.writeBoolean(input.paused());
        step.writeBoolean(withDigest);
        if (withDigest) {
            step.writeLong(app.digest());
            writeTypesInUse(out);
        }
        step.writeUnsigned(input.messages().size());
        for (Object message : input.messages()) {
            writeValue(Section.MESSAGE, message, step, out);
        }
        step.writeUnsigned(input.inputs().size());
        for (TickInput.PlayerInput given : input.inputs()) {
            step.writeUnsigned(given.player());
            writeValue(Section.CELL, given.value(), step, out);
        }
        Blocks.write(step, out);
        atKeyframe = false;
    }

    private void writeState(EntryKind entry, OutputStream out) throws IOException {
        writeTypesInUse(out);
        ByteWriter block = entry.begin();
        block.writeLong(app.digest());
        Blocks.write(ImageWriter.write(access.borrow(false), block), out);
        atKeyframe = true;
    }

    // So that a game whose types differ is refused by name, and not by a digest.
    private void writeTypesInUse(OutputStream out) throws IOException {
        WorldState state = access.state();
        for (ComponentInfo component : state.storage().components().all()) {
            if (!component.isTransient() && !component.isTransientMarker()) {
                numberOf(Section.COMPONENT, component.type(), out);
            }
        }
        for (Cell cell : state.storage().cells().all()) {
            if (cell.isSaved() && cell.isPresent()) {
                numberOf(Section.CELL, cell.type(), out);
            }
        }
        for (Channel channel : state.channels().all()) {
            if (channel.isSimulated()) {
                numberOf(Section.MESSAGE, channel.handle().type(), out);
            }
        }
    }

    private void writeValue(Section section, Object value, ByteWriter step, OutputStream out) throws IOException {
        DataType<?> type = World.typeOf(value.getClass());
        step.writeUnsigned(numberOf(section, type, out));
        type.valueType().write(value, step);
    }

    private int numberOf(Section section, DataType<?> type, OutputStream out) throws IOException {
        String key = section + " " + type.name();
        Integer number = typeNumbers.get(key);
        if (number == null) {
            number = typeNumbers.size();
            typeNumbers.put(key, number);
            ByteWriter entry = EntryKind.TYPE.begin();
            entry.writeUnsigned(section.ordinal());
            TypeEntries.write(type, entry);
            Blocks.write(entry, out);
        }
        return number;
    }
}
