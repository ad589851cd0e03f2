package dev.covey.ecs.internal.message;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.EntityType;
import org.agrona.collections.LongHashSet;

/**
 * Reports the entities that lose one component. The simulation hears of each removal. Presentation hears of those that change what
 * it last saw: a restore and the ticks that run again count only by their net effect.
 */
public final class Removals {
    private final ComponentInfo component;
    private final Channel channel;
    // Where presentation is out of date: it believes that the first have the component, and that the second lack it.
    private final LongHashSet lost = new LongHashSet();
    private final LongHashSet regained = new LongHashSet();

    public Removals(ComponentInfo component, Channel channel) {
        this.component = component;
        this.channel = channel;
    }

    public Channel channel() {
        return channel;
    }

    /** Returns whether presentation has a reader that a jump in time concerns. */
    public boolean isPresented() {
        return !component.isTransient() && !channel.presentation().readers().isEmpty();
    }

    /** Reports a removal by the game. */
    public void removed(long entity, Object handle, boolean rerun) {
        if (!component.isSimulatedIn(Realm.of(entity))) {
            channel.presentation().add(handle);
            return;
        }
        channel.simulation().add(handle);
        if (rerun) {
            lose(entity);
        } else if (regained.isEmpty() || !regained.remove(entity)) {
            channel.presentation().add(handle);
        }
    }

    /** Reports an addition by the game. */
    public void added(long entity, boolean rerun) {
        if (rerun && component.isSimulatedIn(Realm.of(entity))) {
            gain(entity);
        } else if (!lost.isEmpty()) {
            lost.remove(entity);
        }
    }

    /** Reports that a jump in time took the component off an entity. */
    public void lose(long entity) {
        if (isPresented() && !regained.remove(entity)) {
            lost.add(entity);
        }
    }

    /** Reports that a jump in time gave the component to an entity. */
    public void gain(long entity) {
        if (isPresented() && !lost.remove(entity)) {
            regained.add(entity);
        }
    }

    /** Tells presentation what has been lost for good. After a restore, it withdraws the unread removals that are no longer true. */
    public void catchUp(Storage storage, boolean restored) {
        MessageQueue queue = channel.presentation();
        EntityType handles = Entity.TYPE;
        if (restored && isPresented()) {
            queue.removeIf(queue.size(), handle -> storage.has(handles.key(handle), component));
        }
        if (!regained.isEmpty()) {
            regained.clear();
        }
        if (!lost.isEmpty()) {
            lost.stream().sorted().forEach(entity -> queue.add(handles.handle(entity)));
            lost.clear();
        }
    }
}
