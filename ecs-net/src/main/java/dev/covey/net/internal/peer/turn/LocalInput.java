package dev.covey.net.internal.peer.turn;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what the game gives to {@link App#input} into the local player's turns. */
public final class LocalInput {
    private final TurnCodec turns;
    private final int me;
    private final Object[] wanted;
    private final Object[] held;

    public LocalInput(TurnCodec turns, int me) {
        this.turns = turns;
        this.me = me;
        wanted = turns.types().stream()
                .map(type -> type.valueType().initialValue())
                .toArray();
        held = wanted.clone();
    }

    /** Notes that the match knows nothing of this player yet. What the player holds down stays, and is sent again. */
    public void beginVisit() {
        Arrays.setAll(held, i -> turns.types().get(i).valueType().initialValue());
    }

    /**
     * Adds the local turn for the tick after a given one, unless it is there. During a stall the inbox is left alone, so
     * that presses wait in it.
     */
    public void contribute(TurnLedger ledger, long afterTick, Supplier<TickInput> inbox, int admitted) {
        TurnLog log = ledger.log(me);
        if (afterTick < log.since()) {
            skip(inbox.get());
        } else if (log.newest() <= afterTick) {
            for (long tick = log.newest() + 1; tick <= afterTick; tick++) {
                ledger.offer(me, tick, Turn.EMPTY);
            }
            ledger.offer(me, afterTick + 1, next(inbox.get(), admitted));
        }
    }

    private Turn next(TickInput given, int admitted) {
        take(given);
        @Nullable Object[] changed = new Object[wanted.length];
        Arrays.setAll(changed, i -> isHeld(i) ? null : wanted[i]);
        Turn turn = turns.played(me, changed, admitted);
        release();
        System.arraycopy(wanted, 0, held, 0, held.length);
        return turn;
    }

    // Equality alone overlooks the order of a linked set or map.
    private boolean isHeld(int input) {
        return wanted[input].equals(held[input])
                && turns.types().get(input).valueType().compare(wanted[input], held[input]) == 0;
    }

    /** Keeps what is held down while the player has no say yet, and forgets the presses. */
    public void skip(TickInput given) {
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
            int index = turns.types().indexOf(World.typeOf(input.value().getClass()));
            if (index < 0) {
                throw new ConfigurationException(input.value().getClass().getName()
                        + " is not among the match's inputs. Add it to PeerOptions.of.");
            }
            if (input.player() != 0 && input.player() != me) {
                throw new ConfigurationException(
                        "This peer is " + PlayerNumbers.nameOf(me) + ", and cannot give the input of player "
                                + input.player() + ". Call app.input with no number.");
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
