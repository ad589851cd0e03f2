package dev.covey.ecs.internal.system;

import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.internal.input.Inbox;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.Argument;
import dev.covey.ecs.internal.schedule.BoundCondition;
import dev.covey.ecs.internal.schedule.SystemRequirements;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.state.StateMachine;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.type.PlainTypes;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.Parameter;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.SystemSpec;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One system or condition as it is being connected to a world. Each method finds some data, and notes what using it asks of the
 * scheduler. The system's own state is saved under names that are made here, so they are part of the file format.
 */
final class SystemBinding {
    private final Storage storage;
    private final Channels channels;
    private final Inbox inbox;
    private final StateMachines states;
    private final HiddenState hiddenState;
    private final SystemBinder binder;
    private final Phase phase;
    private final String owner;
    private final String path;
    private final SystemRequirements needs = new SystemRequirements();
    private final Set<String> names = new HashSet<>();
    private final List<QueryState> queries = new ArrayList<>();
    private final List<ComponentInfo> pairsRead = new ArrayList<>();
    private boolean keepsState;

    SystemBinding(
            SystemBinder binder,
            Storage storage,
            Channels channels,
            Inbox inbox,
            StateMachines states,
            HiddenState hiddenState,
            Phase phase,
            String owner,
            String path) {
        this.binder = binder;
        this.storage = storage;
        this.channels = channels;
        this.inbox = inbox;
        this.states = states;
        this.hiddenState = hiddenState;
        this.phase = phase;
        this.owner = owner;
        this.path = path;
    }

    SystemRequirements needs() {
        return needs;
    }

    SystemRunner system(SystemTree.Single single) {
        SystemRunner system = system(single.spec());
        if (phase != Phase.SIMULATION && !single.parallel()) {
            needs.callersThread("it is outside the simulation and does not ask for parallel()");
        }
        return system;
    }

    private SystemRunner system(SystemSpec spec) {
        noteCode(spec.body() instanceof SystemSpec.Adapter body ? body.code() : spec);
        if (spec.callerThreadReason() != null) {
            needs.callersThread(spec.callerThreadReason());
        }
        QueryState rows = spec.rows() == null ? null : query(spec.rows(), "rows");
        if (rows != null && phase == Phase.SIMULATION) {
            rows.driveSimulation();
        }
        List<Argument> arguments = new ArrayList<>();
        for (Parameter parameter : spec.parameters()) {
            arguments.add(binder.arguments().bind(parameter, this));
        }
        for (Argument argument : arguments) {
            argument.claimAfterOthers();
        }
        for (int i = 1; rows != null && i < queries.size(); i++) {
            keepWholeIfRowsMeet(rows, queries.get(i));
        }
        if (rows != null) {
            keepWholeIfLinksMeet(rows);
        }
        return new SystemRunner(owner, spec, rows, arguments, needs);
    }

    BoundCondition.Check condition(SystemSpec spec) {
        SystemBinding inner = binder.begin(phase, spec.name(), unique(spec.name()));
        SystemRunner runner = inner.system(spec);
        needs.addCondition(inner.needs);
        if (inner.keepsState) {
            needs.statefulMethod();
        }
        return uses -> runner.test(storage.guard().loans());
    }

    /** Notes a system's description, or a game's function, that the determinism check is to look into. */
    void noteCode(Object code) {
        if (phase == Phase.SIMULATION) {
            binder.noteSimulationCode(code);
        }
    }

    Phase phase() {
        return phase;
    }

    QueryState query(QuerySpec spec, String name) {
        QueryState query = new QueryState(storage, spec, unique(name), phase);
        binder.followEnabling();
        if (phase == Phase.PRESENTATION) {
            binder.arguments().presentation().respawns().follow(query);
        }
        needs.access().add(query);
        for (ComponentInfo component : query.mentioned()) {
            if (component.isTransient()) {
                noteTransient(component);
            }
        }
        boolean onlyTransientEntities = query.requires(storage.components().of(TransientEntity.class));
        for (QueryState.Term term : query.terms()) {
            noteThread(term.component());
            if (term.writes() && !term.component().isTransient() && (!onlyTransientEntities || term.route() != null)) {
                noteSimulatedWrite(term.component(), "add @With(TransientEntity.class)");
            }
        }
        queries.add(query);
        keepsState |= !query.watched().isEmpty();
        return query;
    }

    ComponentInfo readPairs(Class<?> linkType) {
        ComponentInfo link = storage.components().of(linkType);
        needs.access().read(link);
        pairsRead.add(link);
        return link;
    }

    Cell readResource(Class<?> type) {
        return read(storage.cells().resource(type));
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
            hiddenState.notePresentationWrite(cell, owner);
        }
        return cell;
    }

    StateMachine readState(Class<?> type) {
        StateMachine machine = states.of(type);
        read(machine.cell());
        return machine;
    }

    ChangeClock.Cursor watch(Cell cell) {
        needs.access().watch(cell);
        return cell.changes().newCursor(unique("resourceChanged"), phase == Phase.SIMULATION && cell.isSaved());
    }

    MessageQueue.Reader reader(Class<?> message, String name) {
        Channel channel = channels.of(message);
        needs.access().read(channel);
        if (phase == Phase.SIMULATION) {
            inbox.markSimulated(message);
        }
        return reader(channel.queueFor(phase), name);
    }

    MessageQueue.Reader reader(MessageQueue queue, String name) {
        needs.oneThread("it reads messages");
        keepsState = true;
        return queue.newReader(unique(name));
    }

    <T> Cell local(String name, Class<T> type, @Nullable ValueType valueType) {
        needs.oneThread("it has a Local");
        keepsState = true;
        DataType<T> plain = PlainTypes.describe(type);
        Trait[] traits =
                Stream.of(Trait.DERIVED, Trait.SHAREABLE).filter(plain::is).toArray(Trait[]::new);
        DataType<T> described = new DataType<>(
                "local " + unique(name), type, valueType == null ? plain.valueType() : valueType, traits);
        boolean simulated = phase == Phase.SIMULATION && (valueType != null || !plain.is(Trait.DERIVED));
        Cell cell = storage.cells().of(described.name(), TypeHandle.of(described, null), simulated);
        cell.changedBySimulation(owner);
        noteThread(cell);
        return cell;
    }

    void noteTransient(Store store) {
        if (phase == Phase.SIMULATION && !store.type().is(Trait.DERIVED)) {
            needs.hiddenState().add(AccessGuard.usesTransient(owner, store));
        }
    }

    private void noteUse(Cell cell) {
        noteThread(cell);
        if (cell.type().is(Trait.TRANSIENT)) {
            noteTransient(cell);
        } else if (phase == Phase.SIMULATION && cell.isUnaccounted()) {
            hiddenState.noteSimulationRead(cell, owner);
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
                if (rows.watched().contains(term.component())) {
                    needs.feedsItself();
                }
            }
        }
        for (QueryState.Term own : rows.terms()) {
            boolean read = query.terms().stream().anyMatch(term -> term.component() == own.component())
                    || query.watched().contains(own.component());
            boolean reached = reachesByLink(query, own.component());
            if (own.writes() && read && (reached || !rows.isDisjoint(query))) {
                needs.oneThread("it reads through a query the " + own.component() + " that it writes");
            }
        }
    }

    private void keepWholeIfLinksMeet(QueryState rows) {
        for (QueryState.Term term : rows.terms()) {
            if (!term.writes()) {
                continue;
            }
            ComponentInfo written = term.component();
            if (term.route() != null) {
                needs.oneThread("it writes the " + written + " of an entity that many rows may share");
                if (rows.watched().contains(written)) {
                    needs.feedsItself();
                }
            } else if (pairsRead.contains(written) || reachesByLink(rows, written)) {
                needs.oneThread("it reads through a link the " + written + " that it writes");
            }
        }
    }

    private static boolean reachesByLink(QueryState query, ComponentInfo component) {
        for (QueryState.Term term : query.terms()) {
            if (term.component() == component && term.route() != null) {
                return true;
            }
        }
        return false;
    }

    private String unique(String name) {
        String candidate = name;
        for (int copy = 2; !names.add(candidate); copy++) {
            candidate = name + copy;
        }
        return path + "#" + candidate;
    }
}
