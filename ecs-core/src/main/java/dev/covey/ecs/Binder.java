package dev.covey.ecs;

import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.Argument;
import dev.covey.ecs.internal.schedule.Needs;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.SystemSpec;
import dev.covey.ecs.spi.TypeBinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Connects one system or condition to a world: finds its data, and notes what it asks of the scheduler. */
final class Binder {
    private final Engine engine;
    private final Phase phase;
    private final String owner;
    private final String path;
    private final Needs needs = new Needs();
    private final Set<String> names = new HashSet<>();
    private final List<QueryState> queries = new ArrayList<>();

    /**
     * Creates a binder.
     *
     * @param owner what errors call the system
     * @param path a name that is unique in the app, under which the system's own state is saved
     */
    Binder(Engine engine, Phase phase, String owner, String path) {
        this.engine = engine;
        this.phase = phase;
        this.owner = owner;
        this.path = path;
    }

    Needs needs() {
        return needs;
    }

    SystemRunner system(SystemSpec spec) {
        if (spec.instanceMethod()) {
            needs.callersThread("it is an instance method");
        }
        QueryState rows = spec.rows() == null ? null : query(spec.rows(), "rows");
        if (rows != null && phase == Phase.SIMULATION) {
            rows.driveSimulation();
        }
        List<Argument> arguments = spec.parameters().stream()
                .map(parameter -> SystemArguments.bind(parameter, this, engine))
                .toList();
        if (rows != null) {
            queries.stream().skip(1).forEach(query -> keepWholeIfRowsMeet(rows, query));
        }
        return new SystemRunner(owner, spec, rows, arguments, needs);
    }

    SystemRunner condition(SystemSpec spec) {
        Binder inner = new Binder(engine, phase, spec.name(), unique(spec.name()));
        SystemRunner runner = inner.system(spec);
        needs.addCondition(inner.needs);
        return runner;
    }

    Phase phase() {
        return phase;
    }

    QueryState query(QuerySpec spec, String name) {
        QueryState query = new QueryState(engine.storage, spec, unique(name), phase);
        needs.access().add(query);
        query.mentioned().filter(ComponentInfo::isTransient).distinct().forEach(this::noteTransient);
        boolean onlyTransientEntities =
                query.requires(engine.storage.components().of(TransientEntity.class));
        for (QueryState.Term term : query.terms()) {
            noteThread(term.component());
            if (term.writes() && !term.component().isTransient() && !onlyTransientEntities) {
                noteSimulatedWrite(term.component(), "add @With(TransientEntity.class)");
            }
        }
        queries.add(query);
        return query;
    }

    Cell readResource(Class<?> type) {
        return read(engine.storage.cells().resource(type));
    }

    Cell read(Cell cell) {
        needs.access().read(cell);
        noteUse(cell);
        return cell;
    }

    Cell write(Cell cell) {
        needs.access().write(cell);
        needs.oneThread("it writes " + cell);
        noteUse(cell);
        if (cell.isSaved()) {
            noteSimulatedWrite(cell, "make it @Transient");
        } else if (phase == Phase.SIMULATION) {
            cell.changedBySimulation(owner);
        } else if (cell.isUnaccounted()) {
            engine.hiddenState.notePresentationWrite(cell, owner);
        }
        return cell;
    }

    StateMachine readState(Class<?> type) {
        StateMachine machine = engine.states.of(type);
        read(machine.cell());
        return machine;
    }

    ChangeClock.Cursor watch(Cell cell) {
        needs.access().watch(cell);
        return cell.changes().newCursor(unique("resourceChanged"), phase == Phase.SIMULATION && cell.isSaved());
    }

    MessageQueue.Reader reader(Class<?> message, String name) {
        Channel channel = engine.state.channels().of(message);
        needs.access().read(channel);
        if (phase == Phase.SIMULATION) {
            engine.mail.inbox().markSimulated(message);
        }
        return reader(channel.queueFor(phase), name);
    }

    MessageQueue.Reader reader(MessageQueue queue, String name) {
        needs.oneThread("it reads messages");
        return queue.newReader(unique(name));
    }

    <T> Cell local(String name, Class<T> type, @Nullable ValueType valueType) {
        needs.oneThread("it has a Local");
        DataType<T> plain = PlainTypes.describe(type);
        Trait[] traits =
                Stream.of(Trait.DERIVED, Trait.SHAREABLE).filter(plain::is).toArray(Trait[]::new);
        DataType<T> described = new DataType<>(
                "local " + unique(name), type, valueType == null ? plain.valueType() : valueType, traits);
        boolean simulated = phase == Phase.SIMULATION && (valueType != null || !plain.is(Trait.DERIVED));
        Cell cell = engine.storage.cells().of(described.name(), TypeBinding.of(described, null), simulated);
        cell.changedBySimulation(owner);
        noteThread(cell);
        return cell;
    }

    void noteTransient(Store store) {
        if (phase == Phase.SIMULATION && !store.type().is(Trait.DERIVED)) {
            needs.hiddenState().add(Guard.usesTransient(owner, store));
        }
    }

    private void noteUse(Cell cell) {
        noteThread(cell);
        if (cell.type().is(Trait.TRANSIENT)) {
            noteTransient(cell);
        } else if (phase == Phase.SIMULATION && cell.isUnaccounted()) {
            engine.hiddenState.noteSimulationRead(cell, owner);
        }
    }

    private void noteThread(Store store) {
        if (ColumnArrays.isHeldByReference(store.type()) && !store.type().is(Trait.SHAREABLE)) {
            needs.callersThread("it touches " + store.type().valueType() + ", which is not @Shareable");
        }
    }

    private void noteSimulatedWrite(Store store, String alternative) {
        if (phase != Phase.SIMULATION) {
            needs.hiddenState()
                    .add(owner + " runs outside the simulation but writes " + store
                            + ", which is simulated state. Move it to FIXED_UPDATE, send a message, or " + alternative
                            + ".");
        }
    }

    private void keepWholeIfRowsMeet(QueryState rows, QueryState query) {
        for (QueryState.Term term : query.terms()) {
            if (term.writes()) {
                needs.oneThread("it writes " + term.component() + " through a query");
                if (rows.watched().anyMatch(term.component()::equals)) {
                    needs.feedsItself();
                }
            }
        }
        for (QueryState.Term own : rows.terms()) {
            boolean read = query.terms().stream().anyMatch(term -> term.component() == own.component())
                    || query.watched().anyMatch(own.component()::equals);
            if (own.writes() && read && !rows.isDisjoint(query)) {
                needs.oneThread("it reads through a query the " + own.component() + " that it writes");
            }
        }
    }

    private String unique(String name) {
        String candidate = name;
        for (int copy = 2; !names.add(candidate); copy++) {
            candidate = name + copy;
        }
        return path + "#" + candidate;
    }
}
