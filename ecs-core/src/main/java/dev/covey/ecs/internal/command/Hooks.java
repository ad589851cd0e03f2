package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The callbacks that run when a component comes or goes, in the order in which they were registered, unless one stays last. */
public final class Hooks {
    private final Storage storage;
    private final Map<Moment, List<Entry>> entries = new EnumMap<>(Moment.class);

    // Shared by all calls, which is safe because a hook cannot start another structural change.
    private final BitSet involved = new BitSet();
    private long runs;

    Hooks(Storage storage) {
        this.storage = storage;
        for (Moment moment : Moment.values()) {
            entries.put(moment, new ArrayList<>());
        }
    }

    void add(Moment moment, ComponentInfo component, Hook hook) {
        List<Entry> hooks = at(moment);
        int place = hooks.size();
        while (place > 0 && hooks.get(place - 1).staysLast()) {
            place--;
        }
        hooks.add(place, new Entry(component, hook, false));
    }

    void addLast(Moment moment, ComponentInfo component, Hook hook) {
        at(moment).add(new Entry(component, hook, true));
    }

    long runs() {
        return runs;
    }

    /** Returns whether overwriting a component's value runs any hook. */
    boolean watchValuesOf(ComponentInfo component) {
        return Stream.of(Moment.INSERT, Moment.REPLACE)
                .flatMap(moment -> at(moment).stream())
                .anyMatch(entry -> entry.component() == component);
    }

    /** Returns an empty set, to be filled with the ids of the components that {@link #fire} is about. */
    BitSet involve() {
        involved.clear();
        return involved;
    }

    /** Runs the hooks of those involved components that the entity has. */
    void fire(Moment moment, long entity) {
        List<Entry> hooks = at(moment);
        for (int i = 0; i < hooks.size(); i++) {
            Entry entry = hooks.get(i);
            if (involved.get(entry.component().id()) && storage.has(entity, entry.component())) {
                run(entry, entity);
            }
        }
    }

    private void run(Entry entry, long entity) {
        runs++;
        AccessGuard guard = storage.guard();
        String outer = guard.lock("a hook");
        Phase phase = guard.enterReaction(entry.component().isSimulatedIn(Realm.of(entity)));
        boolean returned = false;
        try {
            entry.hook().run(entity, storage.get(entity, entry.component()));
            returned = true;
        } finally {
            guard.enter(phase);
            guard.unlock(outer);
            if (!returned) {
                guard.failure("a hook of " + entry.component() + " threw on entity " + Keys.text(entity));
            }
        }
    }

    private List<Entry> at(Moment moment) {
        return Objects.requireNonNull(entries.get(moment));
    }

    public enum Moment {
        /** After a component that the entity lacked was stored. */
        ADD,
        /** After a component was stored, new or not. */
        INSERT,
        /** Before a value is overwritten or removed. */
        REPLACE,
        /** Before a component is removed. */
        REMOVE
    }

    @FunctionalInterface
    public interface Hook {
        void run(long entity, Object value);
    }

    private record Entry(ComponentInfo component, Hook hook, boolean staysLast) {}
}
