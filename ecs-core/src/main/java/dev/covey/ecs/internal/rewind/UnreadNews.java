package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.snapshot.QueueImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.UnseenRows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.LongHashSet;

/** What the simulation's systems have yet to see at one moment: messages, removals, additions and changes. */
final class UnreadNews {
    private final WorldState state;
    private final Map<Channel, QueueImage> queues = new HashMap<>();
    private final Map<ChangeClock.Cursor, LongHashSet> rows = new HashMap<>();
    private final Map<ChangeClock.Cursor, Boolean> cells = new HashMap<>();

    UnreadNews(WorldState state) {
        this.state = state;
        for (Channel channel : state.channels().all()) {
            if (channel.isSimulated()) {
                queues.put(channel, QueueImage.of(channel));
            }
        }
        for (ComponentInfo component : state.storage().components().all()) {
            noteUnseen(component, component.additions());
            noteUnseen(component, component.changes());
        }
        for (Cell cell : state.storage().cells().all()) {
            for (ChangeClock.Cursor cursor : cell.changes().cursors()) {
                if (cursor.isSimulation()) {
                    cells.put(cursor, cell.isAheadOf(cursor));
                }
            }
        }
    }

    /** Makes the systems see this again, and nothing of what has happened since. */
    void restore(Replacements replacements) {
        queues.forEach((channel, image) -> restore(channel, image, replacements));
        rows.forEach((cursor, unseen) -> {
            LongHashSet present = new LongHashSet();
            unseen.forEachLong(entity -> present.add(replacements.heirOf(entity)));
            UnseenRows.set(cursor, present);
        });
        cells.forEach((cursor, unseen) -> {
            if (unseen) {
                cursor.position(ChangeClock.NEVER);
            } else {
                cursor.pass();
            }
        });
    }

    /** Tells the systems again what was new at this moment, compared with an earlier one. */
    void repeatSince(UnreadNews earlier, Replacements replacements) {
        queues.forEach((channel, image) -> {
            QueueImage old = earlier.queues.getOrDefault(channel, image);
            int known = old.messages().size();
            if (image.readers().equals(old.readers())
                    && known <= image.messages().size()) {
                MessageQueue queue = channel.simulation();
                withHeirs(channel, image, replacements).stream().skip(known).forEach(queue::add);
            } else {
                restore(channel, image, replacements); // A paused step has read them.
            }
        });
        rows.forEach((cursor, unseen) -> unseen.forEachLong(entity -> {
            LongHashSet old = earlier.rows.get(cursor);
            if (old == null || !old.contains(entity)) {
                cursor.deferred().add(replacements.heirOf(entity));
            }
        }));
        cells.forEach((cursor, unseen) -> {
            if (unseen && !earlier.cells.getOrDefault(cursor, false)) {
                cursor.position(ChangeClock.NEVER);
            }
        });
    }

    private void noteUnseen(ComponentInfo component, ChangeClock clock) {
        for (ChangeClock.Cursor cursor : clock.cursors()) {
            if (cursor.isSimulation()) {
                rows.put(cursor, UnseenRows.of(state.storage(), component, cursor));
            }
        }
    }

    private static void restore(Channel channel, QueueImage image, Replacements replacements) {
        new QueueImage(image.handle(), withHeirs(channel, image, replacements), image.older(), image.readers())
                .restoreTo(channel.simulation());
    }

    // A removal names the entity that went, also if it was replaced.
    private static List<Object> withHeirs(Channel channel, QueueImage image, Replacements replacements) {
        return channel.isOfRemovals()
                ? image.messages()
                : image.messages().stream()
                        .map(message -> replacements.withHeirs(channel.handle().type(), message))
                        .toList();
    }
}
