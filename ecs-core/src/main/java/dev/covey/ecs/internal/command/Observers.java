package dev.covey.ecs.internal.command;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the observers of events, in the order in which they were registered, and lets events bubble to parents. */
public final class Observers {
    private final Mutator mutator;
    private final Storage storage;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable ObserverSwitches switches;

    public Observers(Mutator mutator) {
        this.mutator = mutator;
        storage = mutator.storage();
    }

    /** Adds an observer, which with a component runs only at entities that have it. */
    public void add(Class<?> event, @Nullable ComponentInfo component, Consumer<Delivery> observer) {
        entries.add(new Entry(event, component, observer));
    }

    /** Returns what removes the observers that have names. */
    public ObserverSwitches switches() {
        if (switches == null) {
            switches = new ObserverSwitches(storage);
        }
        return switches;
    }

    /** Queues an event as a follow-on, so that observers never nest. */
    public void trigger(Object event, boolean targeted, long target, boolean bubbles) {
        mutator.followOns().run(new Delivery(event, targeted, target, bubbles));
        mutator.flush();
    }

    private record Entry(Class<?> event, @Nullable ComponentInfo component, Consumer<Delivery> observer) {}

    /** One event on its way. */
    public final class Delivery implements Runnable {
        private final Object event;
        private final boolean targeted;
        private final long origin;
        private long target;
        private boolean bubbles;

        private Delivery(Object event, boolean targeted, long origin, boolean bubbles) {
            this.event = event;
            this.targeted = targeted;
            this.origin = origin;
            this.target = origin;
            this.bubbles = bubbles;
        }

        public Object event() {
            return event;
        }

        public long origin() {
            return origin;
        }

        public long target() {
            return target;
        }

        public void bubbles(boolean goOn) {
            bubbles = goOn;
        }

        @Override
        public void run() {
            if (!targeted) {
                notifyObservers();
            } else if (!storage.isEntity(target)) {
                mutator.countDropped();
            } else {
                bubble();
            }
        }

        @Override
        public String toString() {
            return "the observers of " + event.getClass().getName();
        }

        private void bubble() {
            Relation parents = mutator.relations().of(storage.components().of(ChildOf.class));
            while (storage.isAlive(target)) {
                long parent = parents.target(target);
                notifyObservers();
                target = bubbles ? parent : Keys.NONE;
            }
        }

        private void notifyObservers() {
            for (int i = 0; i < entries.size() && (!targeted || storage.isAlive(target)); i++) {
                Entry entry = entries.get(i);
                if (entry.event().isInstance(event)
                        && (entry.component() == null || storage.has(target, entry.component()))) {
                    notify(entry);
                }
            }
        }

        private void notify(Entry entry) {
            boolean simulated = !Realm.TRANSIENT.holds(target)
                    && (entry.component() == null || !entry.component().isTransient());
            Phase outer = storage.guard().enterReaction(simulated);
            try {
                entry.observer().accept(this);
            } finally {
                storage.guard().enter(outer);
            }
        }
    }
}
