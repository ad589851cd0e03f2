package dev.covey.ecs.internal.input;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.internal.snapshot.WaitingInput;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.agrona.collections.LongHashSet;

/**
 * All that waits for the next tick: the inbox, and ahead of it whatever a failed tick, a restore or a load has left. Only the
 * app's thread uses this class.
 *
 * <p>A restore does not say why it was made. What follows it does: given steps are a rollback, a plain tick goes on from the
 * snapshot, and {@link App#forgetFuture} is an undo. Each entry's {@link Origin} says which of these it outlives.
 */
public final class PendingInput {
    private final Inbox inbox;
    private List<Entry> ahead = new ArrayList<>();
    // What the latest step took, if some of it was ahead of the inbox.
    private List<Entry> taken = List.of();

    public PendingInput(Inbox inbox) {
        this.inbox = inbox;
    }

    /** Takes what a tick is to get, or for a paused step only the messages. */
    public TickInput take(boolean paused) {
        if (ahead.isEmpty()) {
            taken = List.of();
            return paused ? new TickInput(inbox.take(true), List.of(), true) : inbox.takeForTick();
        }
        drainInbox();
        ahead.removeIf(entry -> entry.origin() == Origin.ORPHANED);
        taken = ahead.stream().filter(entry -> !paused || entry.isMessage()).toList();
        ahead.removeIf(entry -> !paused || entry.isMessage());
        return new TickInput(
                taken.stream().filter(Entry::isMessage).map(Entry::value).toList(),
                Inbox.merge(taken.stream()
                        .filter(entry -> !entry.isMessage())
                        .map(entry -> (TickInput.PlayerInput) entry.value())
                        .toList()),
                paused);
    }

    /** Lets the input of a step that threw wait again. Each part gets one retry, so that none can stop the game for good. */
    public void putBack(TickInput failed) {
        Stream<Entry> retried = taken.stream().filter(Entry::hasFailed);
        ahead.addAll(
                0,
                without(retried, entriesOf(failed))
                        .map(entry -> new Entry(entry.value(), Origin.GIVEN, true))
                        .toList());
    }

    /** Returns what a tick would take now. */
    public List<WaitingInput> list() {
        TickInput fresh = inbox.peek();
        if (ahead.isEmpty() && fresh.equals(TickInput.NONE)) {
            return List.of();
        }
        return Stream.concat(ahead.stream(), entriesOf(fresh).stream())
                .filter(entry -> entry.origin() != Origin.ORPHANED)
                .map(Entry::toImage)
                .toList();
    }

    /** Drops what was meant for the game before, and takes on what waited in the loaded one. */
    public void afterLoad(List<WaitingInput> saved) {
        inbox.takeForTick();
        ahead = new ArrayList<>();
        saved.forEach(waiting -> ahead.add(Entry.of(waiting, Origin.GIVEN)));
    }

    public void afterRestore(List<WaitingInput> saved, long[] vanished) {
        ahead.removeIf(entry -> entry.origin() == Origin.SNAPSHOT);
        drainInbox();
        if (ahead.isEmpty() && saved.isEmpty()) {
            return;
        }
        LongHashSet gone = new LongHashSet();
        Arrays.stream(vanished).forEach(gone::add);
        ahead.replaceAll(entry -> entry.with(
                entry.origin() == Origin.ORPHANED || entry.names(gone::contains) ? Origin.ORPHANED : Origin.CARRIED));
        ahead.addAll(
                0,
                without(
                                ahead.stream(),
                                saved.stream()
                                        .map(each -> Entry.of(each, Origin.SNAPSHOT))
                                        .toList())
                        .toList());
    }

    /** Notes a step with given input. The game is catching up, so the snapshot's input is in those steps, and entities return. */
    public void beforeGivenStep() {
        if (!ahead.isEmpty()) {
            ahead.removeIf(entry -> entry.origin() == Origin.SNAPSHOT);
            ahead.replaceAll(entry -> entry.origin() == Origin.ORPHANED ? entry.with(Origin.CARRIED) : entry);
        }
    }

    /** Drops the orders and presses from before a restore. What the player still holds down goes on. */
    public void forgetFuture() {
        ahead.removeIf(
                entry -> entry.origin() != Origin.GIVEN && (entry.origin() != Origin.CARRIED || entry.isMessage()));
        ahead.replaceAll(entry -> entry.origin() == Origin.CARRIED
                ? new Entry(((TickInput.PlayerInput) entry.value()).released(), Origin.GIVEN, entry.hasFailed())
                : entry);
    }

    /** Returns some entries, less one for each equal one among the others. */
    private static Stream<Entry> without(Stream<Entry> others, List<Entry> entries) {
        Map<ByteBuffer, Integer> counts = new HashMap<>();
        others.forEach(entry -> counts.merge(bytesOf(entry.toImage()), 1, Integer::sum));
        return entries.stream().filter(entry -> counts.merge(bytesOf(entry.toImage()), -1, Integer::sum) < 0);
    }

    // Values with a codec need not have an equals.
    private static ByteBuffer bytesOf(WaitingInput input) {
        ByteWriter out = new ByteWriter();
        out.writeString(input.handle().type().name());
        out.writeSigned(input.player());
        input.handle().type().valueType().write(input.value(), out);
        return ByteBuffer.wrap(out.toByteArray());
    }

    private void drainInbox() {
        ahead.addAll(entriesOf(inbox.takeForTick()));
    }

    private static List<Entry> entriesOf(TickInput input) {
        return Stream.concat(input.messages().stream(), input.inputs().stream())
                .map(value -> new Entry(value, Origin.GIVEN, false))
                .toList();
    }

    private enum Origin {
        /** It was given to the game as that is now. */
        GIVEN,
        /** It waited when the restored snapshot was taken. */
        SNAPSHOT,
        /** It waited when the game was restored. */
        CARRIED,
        /** As {@link #CARRIED}, and it names an entity that the restore took away. That id may come to mean another. */
        ORPHANED
    }

    /** A message or a {@link TickInput.PlayerInput}. */
    private record Entry(Object value, Origin origin, boolean hasFailed) {
        static Entry of(WaitingInput saved, Origin origin) {
            boolean message = saved.player() == WaitingInput.MESSAGE;
            return new Entry(
                    message ? saved.value() : new TickInput.PlayerInput(saved.player(), saved.value()), origin, false);
        }

        boolean isMessage() {
            return !(value instanceof TickInput.PlayerInput);
        }

        Entry with(Origin other) {
            return new Entry(value, other, hasFailed);
        }

        boolean names(LongPredicate entities) {
            WaitingInput image = toImage();
            return TypeHandles.names(image.handle(), image.value(), entities);
        }

        WaitingInput toImage() {
            return value instanceof TickInput.PlayerInput input
                    ? new WaitingInput(
                            TypeHandles.require(input.value().getClass(), Trait.INPUT), input.player(), input.value())
                    : new WaitingInput(
                            TypeHandles.require(value.getClass(), Trait.MESSAGE), WaitingInput.MESSAGE, value);
        }
    }
}
