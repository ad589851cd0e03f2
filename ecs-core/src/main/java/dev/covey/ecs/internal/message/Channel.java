package dev.covey.ecs.internal.message;

import dev.covey.ecs.AppExit;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The messages of one type. The simulation's queue is state; presentation has its own, which restores leave alone. */
public final class Channel {
    private final TypeHandle<Object> handle;
    private final MessageQueue simulation;
    private final MessageQueue presentation = new MessageQueue();
    private final Effects effects;
    private @Nullable EffectLog log;
    private int sizeBeforeStep;
    private boolean stepping;

    Channel(TypeHandle<Object> handle, Effects effects) {
        this.handle = handle;
        this.effects = effects;
        simulation = new MessageQueue(MessageArray.of(handle));
    }

    public String name() {
        return handle.type().name();
    }

    public TypeHandle<Object> handle() {
        return handle;
    }

    public MessageQueue simulation() {
        return simulation;
    }

    public MessageQueue presentation() {
        return presentation;
    }

    public MessageQueue queueFor(Phase phase) {
        return phase == Phase.SIMULATION ? simulation : presentation;
    }

    /** Returns whether the simulation can be affected by these messages. */
    public boolean isSimulated() {
        return !simulation.readers().isEmpty();
    }

    /** Delivers a message of the simulation. Presentation gets it once, however often its step is run. */
    public void deliver(Object message, boolean rerun) {
        Effects.Step step = effects.running();
        if (step == null || presentation.readers().isEmpty()) {
            deliverAsFinal(message, rerun);
            return;
        }
        simulation.add(message);
        if (log == null) {
            log = effects.newLog(new Messages(handle.type().valueType()), presentation);
        }
        // No tick is confirmed during a pause, so an exit from a pause menu would wait for ever.
        log.add(message, step.paused() && message instanceof AppExit ? step.asCertain() : step);
    }

    /** Does {@link #deliver} for the first messages of an array. */
    public void deliverAll(MessageArray messages, int count, boolean rerun) {
        // The end of a step drops what presentation has no reader for.
        if (stepping && presentation.readers().isEmpty()) {
            simulation.addAll(messages, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            deliver(messages.get(i), rerun);
        }
    }

    /** Delivers a message that no correction can change. Presentation has already had those of a step that is run again. */
    public void deliverAsFinal(Object message, boolean rerun) {
        simulation.add(message);
        if (!rerun) {
            presentation.add(message);
        }
    }

    /** Notes that a replica's tick sends with no writer, so that nothing tells what the message rests on. The app itself awaits exits. */
    public void noteUndeclaredSender(String actor) {
        if (effects.running() != null && !handle.isOf(AppExit.class)) {
            presentation.refuseToConfirm(
                    "A predicting client cannot know that the server made a "
                            + handle.type().name() + " too, as " + actor
                            + " sends it through the World or Commands. Use a MessageWriter, or have only the server send it, as a @ToClients message.");
        }
    }

    /** Lets presentation's messages of a replica's ticks up to one stand, without confirming them. */
    public void leaveUnconfirmed(long lastTick) {
        if (log != null && !isOfRemovals()) {
            log.leaveUnconfirmedUpTo(lastTick);
        }
    }

    /** Counts as undone presentation's unconfirmed messages of a replica's ticks up to one. */
    public void disown(long lastTick) {
        if (log != null && !isOfRemovals()) {
            effects.disown(log, lastTick);
        }
    }

    void beginStep(boolean isStartup) {
        sizeBeforeStep = presentation.size();
        stepping = !isStartup;
    }

    void abandonStep() {
        stepping = false;
        if (!isOfRemovals()) {
            presentation.truncate(sizeBeforeStep);
        }
    }

    /** Trims both queues. What the simulation has not read by now becomes state, which must not name a transient entity. */
    void endStep(boolean paused, boolean framesAreLate) {
        stepping = false;
        int sent = simulation.size() - simulation.older();
        if (paused) {
            simulation.trimPassed(true);
        } else {
            simulation.trim();
        }
        if (framesAreLate) {
            presentation.trim();
        } else {
            presentation.trimPassed(false);
        }
        for (int i = Math.max(0, simulation.size() - sent); i < simulation.size(); i++) {
            TypeHandles.freeze(handle.type().valueType(), simulation.get(i), true, name());
        }
    }

    /** Returns what drops those of presentation's present messages that name an entity. */
    Runnable prepareToForgetEntities() {
        int count = isOfRemovals() ? 0 : presentation.size();
        Predicate<Object> isStale =
                message -> TypeHandles.names(handle, message, entity -> !Realm.TRANSIENT.holds(entity));
        return () -> {
            presentation.removeIf(count, entry -> isStale.test(entry instanceof Effect effect ? effect.value : entry));
            presentation.readers().forEach(reader -> reader.forgetHeard(isStale));
        };
    }

    // Removals are kept right by the class of that name, which knows what a restore brought back.
    public boolean isOfRemovals() {
        return handle.type().valueType().kind() == Kind.ENTITY;
    }

    @Override
    public String toString() {
        return name();
    }

    private record Messages(ValueType type) implements EffectKind {
        @Override
        public int compare(Object left, Object right) {
            return type.compare(left, right);
        }

        @Override
        public boolean areAlike(Object left, Object right) {
            return Likeness.areAlike(type, left, right);
        }

        @Override
        public Object merge(Object earlier, Object later) {
            return later;
        }

        // Readers find that out from the effect itself.
        @Override
        public void retract(Object value) {}
    }
}
