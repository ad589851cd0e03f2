package dev.covey.ecs.internal.app;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.internal.base.FloatRounding;
import dev.covey.ecs.internal.command.EntityReplacement;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.command.Overwrites;
import dev.covey.ecs.internal.loop.Readiness;
import dev.covey.ecs.internal.loop.Simulation;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.rewind.Journal;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.system.Respawns;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Changes a client's world in the ways that only its server may ask for. */
final class ServerReplica implements Replica {

    private final Mutator mutator;
    private final Channels channels;
    private final StateMachines states;
    private final Simulation simulation;
    private final Readiness readiness;
    private final Respawns respawns;
    private final Journal journal;

    ServerReplica(
            Mutator mutator,
            Channels channels,
            StateMachines states,
            Simulation simulation,
            Readiness readiness,
            Respawns respawns,
            Journal journal) {
        this.respawns = respawns;
        this.journal = journal;
        this.mutator = mutator;
        this.channels = channels;
        this.states = states;
        this.simulation = simulation;
        this.readiness = readiness;
    }

    @Override
    public void spawn(Entity id, Object... values) {
        readiness.requireIdle("spawn a server's entity");
        mutator.storage().spawnAt(id.toBits());
        mutator.insert(id.toBits(), values, 0, values.length);
    }

    @Override
    public void insert(Entity entity, Set<? extends TypeHandle<?>> replicated, Object... values) {
        readiness.requireIdle("insert a server's values");
        mutator.insertMirrored(entity.toBits(), values, replicated);
    }

    @Override
    public Overwriter overwriter(TypeHandle<?> component, Set<? extends TypeHandle<?>> replicated) {
        Overwrites overwrites =
                mutator.overwrites(mutator.storage().components().of(component), replicated);
        return new Overwriter() {
            @Override
            public boolean begin() {
                readiness.requireIdle("overwrite a server's values");
                return overwrites.begin();
            }

            @Override
            public int open(long entity) {
                return overwrites.open(entity);
            }

            @Override
            public Object[] arrays() {
                return overwrites.arrays();
            }
        };
    }

    @Override
    public long hookRuns() {
        return mutator.hookRuns();
    }

    @Override
    public void dictateState(Class<?> machine, @Nullable Enum<?> state, boolean reenter) {
        readiness.requireIdle("dictate a state");
        states.declared(machine).dictate(state, reenter);
    }

    @Override
    public void replace(Entity old, Entity heir) {
        readiness.requireIdle("replace an entity");
        journal.noteReplacement(old.toBits(), heir.toBits());
        if (mutator.storage().isAlive(old.toBits())) {
            respawns.replace(
                    old.toBits(), heir.toBits(), new EntityReplacement(mutator, old.toBits(), heir.toBits())::run);
        } else {
            mutator.despawn(heir.toBits());
        }
    }

    @Override
    public void moveClock(long tick) {
        readiness.requireIdle("move the clock");
        journal.close();
        simulation.moveClock(tick);
    }

    @Override
    public void tickRewindably(TickInput input) {
        readiness.requireReady("tick");
        journal.tick(input);
    }

    @Override
    public void requireRewindable() {
        readiness.requireReady("predict");
        FloatRounding.requireExact("predict");
        readiness.requireRewindable();
    }

    @Override
    public void rewind(long tick, Runnable undoDictated, Runnable correct) {
        readiness.requireReady("rewind");
        Ranges.within("tick", tick, 0, simulation.tickCount());
        journal.rewind(tick, undoDictated, correct);
    }

    @Override
    public void retractMessages(long lastTick, Predicate<TypeHandle<?>> types) {
        readiness.requireIdle("retract messages");
        for (Channel channel : channels.all()) {
            if (types.test(channel.handle())) {
                channel.disown(lastTick);
            }
        }
    }

    @Override
    public void leaveMessagesUnconfirmed(long lastTick, Predicate<TypeHandle<?>> types) {
        readiness.requireIdle("settle messages");
        for (Channel channel : channels.all()) {
            if (types.test(channel.handle())) {
                channel.leaveUnconfirmed(lastTick);
            }
        }
    }

    @Override
    public boolean hasReaders(Predicate<TypeHandle<?>> types) {
        for (Channel channel : channels.all()) {
            if (!channel.isOfRemovals()
                    && !channel.presentation().readers().isEmpty()
                    && types.test(channel.handle())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void refuseToConfirm(TypeHandle<?> message, String reason) {
        readiness.requireIdle("refuse to confirm messages");
        for (Channel channel : channels.all()) {
            if (channel.handle().equals(message)) {
                channel.presentation().refuseToConfirm(reason);
            }
        }
    }

    @Override
    public void forgetTicksUpTo(long tick) {
        readiness.requireIdle("forget ticks");
        journal.forgetUpTo(tick);
    }

    @Override
    public void forgetTicks() {
        readiness.requireIdle("forget ticks");
        journal.close();
    }
}
