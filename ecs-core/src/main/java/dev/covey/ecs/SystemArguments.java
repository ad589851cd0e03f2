package dev.covey.ecs;

import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.Argument;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.schedule.Needs;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.spi.Parameter;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes the object that a system receives for each kind of parameter. */
final class SystemArguments {
    private SystemArguments() {}

    static Argument bind(Parameter parameter, Binder binder, Engine engine) {
        Class<?> type = parameter.type();
        return switch (parameter.role()) {
            case WORLD -> {
                binder.needs().exclusive();
                yield lane -> engine.world;
            }
            case COMMANDS -> {
                binder.needs().commands();
                yield lane -> new Commands(engine.world, lane.commands(), lane);
            }
            case QUERY -> query(type, parameter, binder, engine);
            case READ_COLUMN ->
                resource(
                        binder,
                        binder.readResource(type),
                        false,
                        cell -> cell.data().column());
            case WRITE_COLUMN ->
                resource(
                        binder,
                        binder.write(engine.storage.cells().resource(type)),
                        true,
                        cell -> cell.data().column());
            case RES -> resource(binder, binder.readResource(type), false, cell -> new Res<>(cell, type));
            case RES_MUT ->
                resource(
                        binder,
                        binder.write(engine.storage.cells().resource(type)),
                        false,
                        cell -> new ResMut<>(cell, type));
            case LOCAL -> {
                Cell cell = binder.local(parameter.name(), type, parameter.valueType());
                yield shared(new Local<>(cell, Objects.requireNonNullElse(parameter.initial(), (Supplier<?>)
                        cell.type().valueType()::initialValue)));
            }
            case SCRATCH -> shared(new Scratch<>(Objects.requireNonNull(parameter.initial())));
            case MESSAGE_READER -> reader(binder.reader(type, parameter.name()), MessageReader::new);
            case MESSAGE_WRITER -> {
                Channel channel = engine.state.channels().of(type);
                binder.needs().access().write(channel);
                if (binder.phase() != Phase.SIMULATION) {
                    binder.needs().access().serialize(engine.mail.inbox());
                }
                yield lane -> new MessageWriter<>(channel, lane, engine.mail);
            }
            case REMOVED_COMPONENTS -> removals(engine.storage.components().of(type), parameter.name(), binder, engine);
            case RELATIONS ->
                shared(new Relations<>(
                        engine.mutator
                                .relations()
                                .of(engine.storage.components().of(type)),
                        binder.phase().seesTransientEntities(),
                        () -> {}));
            case INPUTS -> {
                Cell cell = binder.read(engine.mail.inputCell(type));
                yield lane -> new Inputs<>(cell, type);
            }
            case STATE -> shared(state(binder.readState(type), type));
            case NEXT_STATE -> {
                StateMachine machine = engine.states.of(type);
                binder.write(machine.next());
                yield shared(new NextState<>(machine, () -> {}));
            }
        };
    }

    static MissingDataException missing(Cell cell) {
        return new MissingDataException("The world has no resource " + cell
                + ". Insert it first, or run the system under Conditions.resourceExists.");
    }

    private static Argument shared(Object value) {
        return lane -> value;
    }

    @SuppressWarnings("unchecked") // The processor accepts State<S> only for an enum.
    private static <S extends Enum<S>> State<S> state(StateMachine machine, Class<?> type) {
        return new State<>(machine, (Class<S>) type);
    }

    private static <D> Argument query(Class<D> data, Parameter parameter, Binder binder, Engine engine) {
        QueryState query =
                binder.query(QueryContext.bindingOf(data).spec().filteredBy(parameter.filters()), parameter.name());
        Needs needs = binder.needs();
        return new Argument() {
            @Override
            public Object valueFor(Lane lane) {
                return QueryContext.newQuery(data, query, engine.machine, lane, needs.isExclusive());
            }

            @Override
            public void beforeRun() {
                query.matches();
            }

            @Override
            public void afterRun() {
                query.passChanges();
            }
        };
    }

    private static Argument resource(Binder binder, Cell cell, boolean opens, Function<Cell, Object> value) {
        binder.needs().resources().add(cell);
        return new Argument() {
            @Override
            public Object valueFor(Lane lane) {
                return value.apply(cell);
            }

            @Override
            public void beforeRun() {
                if (!cell.isPresent()) {
                    throw missing(cell);
                }
                if (opens) {
                    cell.data().open();
                }
            }
        };
    }

    private static Argument removals(ComponentInfo component, String name, Binder binder, Engine engine) {
        Channel channel = engine.mail.removals(component);
        if (component.isTransient()) {
            binder.noteTransient(component);
        }
        return reader(
                binder.reader(
                        component.isTransient() ? channel.presentation() : channel.queueFor(binder.phase()), name),
                RemovedComponents::new);
    }

    private static Argument reader(MessageQueue.Reader reader, Function<MessageQueue.Reader, Object> value) {
        return new Argument() {
            @Override
            public Object valueFor(Lane lane) {
                return value.apply(reader);
            }

            @Override
            public void afterRun() {
                reader.forgetMissed();
            }
        };
    }
}
