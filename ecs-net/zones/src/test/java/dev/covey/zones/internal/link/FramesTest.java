package dev.covey.zones.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.zones.internal.ledger.Inflow;
import dev.covey.zones.internal.ledger.Mark;
import dev.covey.zones.internal.ledger.Parcel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FramesTest {
    private static final List<Frame> FRAMES = List.of(
            new Frame.Knock(),
            new Frame.Conflict("They differ."),
            new Frame.Receipt(new Inflow(new Mark(9, -1), List.of(new Inflow.Refusal(8, "It is full.")), 3)),
            new Frame.Delivery(
                    new Mark(300, 5),
                    299,
                    Parcel.of(1, 2, List.of(new Parcel.Player(4, true), new Parcel.Player(9, false)), new byte[20]),
                    Map.of(4, new PlayerIdentity(-7, "0f".repeat(32)))));

    @Test
    void eachFrameIsReadAsItWasWritten() {
        FRAMES.forEach(frame -> assertThat(Frames.decode(Frames.encode(frame))).isEqualTo(frame));
    }

    @Property(tries = 2000, seed = "1")
    void aDamagedFrameIsRefusedOrIsAnotherFrame(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] whole = Frames.encode(FRAMES.get(random.nextInt(FRAMES.size())));
        byte[] bytes = random.nextBoolean() ? whole : Arrays.copyOf(whole, 1 + random.nextInt(whole.length + 2));
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        Frame frame;
        try {
            frame = Frames.decode(bytes);
        } catch (FormatException refusal) {
            assertThat(refusal).message().isNotBlank();
            return;
        }
        assertThat(Frames.decode(Frames.encode(frame))).isEqualTo(frame);
    }
}
