package dev.covey.net.peer;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what the game gives to {@link App#input} into the local player's frames. */
final class LocalInput {
    private final Frames frames;
    private final int me;
    private final Object[] wanted;
    private final Object[] held;

    LocalInput(Frames frames, int me) {
        this.frames = frames;
        this.me = me;
        wanted = frames.types().stream()
                .map(type -> type.valueType().initialValue())
                .toArray();
        held = wanted.clone();
    }

    /**
     * Adds the local frame for the tick after a given one, unless it is there. During a stall the inbox is left alone, so
     * that presses wait in it.
     */
    void contribute(Ledger ledger, long afterTick, Supplier<TickInput> inbox, int admitted) {
        Track track = ledger.track(me);
        if (afterTick < track.since()) {
            skip(inbox.get());
        } else if (track.newest() <= afterTick) {
            for (long tick = track.newest() + 1; tick <= afterTick; tick++) {
                ledger.offer(me, tick, Frame.EMPTY);
            }
            ledger.offer(me, afterTick + 1, next(inbox.get(), admitted));
        }
    }

    private Frame next(TickInput given, int admitted) {
        take(given);
        @Nullable Object[] changed = new Object[wanted.length];
        Arrays.setAll(changed, i -> wanted[i].equals(held[i]) ? null : wanted[i]);
        Frame frame = frames.played(me, changed, admitted);
        release();
        System.arraycopy(wanted, 0, held, 0, held.length);
        return frame;
    }

    /** Keeps what is held down while the player has no say yet, and forgets the presses. */
    void skip(TickInput given) {
        take(given);
        release();
    }

    private void take(TickInput given) {
        if (!given.messages().isEmpty()) {
            throw new ConfigurationException(
                    "The simulation reads " + given.messages().get(0).getClass().getName()
                            + ", but only inputs travel between peers. Make it a field of an @Input record.");
        }
        for (TickInput.PlayerInput input : given.inputs()) {
            int index = frames.types().indexOf(World.typeOf(input.value().getClass()));
            if (index < 0) {
                throw new ConfigurationException(input.value().getClass().getName()
                        + " is not among the match's inputs. Add it to PeerOptions.of.");
            }
            if (input.player() != 0 && input.player() != me) {
                throw new ConfigurationException(
                        "This peer is " + Players.nameOf(me) + ", and cannot give the input of player " + input.player()
                                + ". Call app.input with no number.");
            }
            wanted[index] = input.value();
        }
    }

    // The app releases latched presses after one tick, so a second press must count as a change.
    private void release() {
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = new TickInput.PlayerInput(0, wanted[i]).released().value();
        }
    }
}
