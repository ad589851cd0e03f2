package dev.covey.ecs.internal.system;

import dev.covey.ecs.Scratch;
import dev.covey.ecs.World;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.index.Indexes;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.input.PlayerInputs;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.message.MessageQueue;
import dev.covey.ecs.internal.parameter.BoundQuery;
import dev.covey.ecs.internal.parameter.CellParameters;
import dev.covey.ecs.internal.parameter.IndexedLinks;
import dev.covey.ecs.internal.parameter.IndexedRelations;
import dev.covey.ecs.internal.parameter.LaneWriter;
import dev.covey.ecs.internal.parameter.QueueReader;
import dev.covey.ecs.internal.parameter.QueuedCommands;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.schedule.Argument;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.schedule.SystemRequirements;
import dev.covey.ecs.internal.state.StateMachine;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.spi.Parameter;
import dev.covey.ecs.spi.QuerySpec;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes the object that a system receives for each kind of parameter. */
public final class SystemArguments {
    private final Supplier<World> world;
    private final Mutator mutator;
    private final Indexes indexes;
    private final Channels channels;
    private final SystemExecutor executor;
    private final InputRouter router;
    private final StateMachines states;
    private final PresentationSync presentation;

    public SystemArguments(
            Supplier<World> world,
            Mutator mutator,
            Indexes indexes,
            Channels channels,
            SystemExecutor executor,
            InputRouter router,
            StateMachines states,
            PresentationSync presentation) {
        this.world = world;
        this.mutator = mutator;
        this.indexes = indexes;
        this.channels = channels;
        this.executor = executor;
        this.router = router;
        this.states = states;
        this.presentation = presentation;
    }

    PresentationSync presentation() {
        return presentation;
    }

    Argument bind(Parameter parameter, SystemBinding binding) {
        Class<?> type = parameter.type();
        return switch (parameter.role()) {
            case WORLD -> {
                binding.needs().exclusive();
                yield lane -> world.get();
            }
            case COMMANDS -> {
                binding.needs().commands();
                yield lane -> new QueuedCommands(world.get(), mutator, lane.commands(), lane);
            }
            case QUERY -> query(type, parameter, binding);
            case BUILT_QUERY -> builtQuery(parameter, binding);
            case READ_COLUMN, READ_VALUE ->
                resource(
                        binding,
                        keepWholeIfCopied(binding.readResource(type), parameter, binding),
                        false,
                        cell -> cell.data().column());
            case WRITE_COLUMN ->
                resource(
                        binding,
                        binding.write(mutator.storage().cells().resource(type)),
                        true,
                        cell -> cell.data().column());
            case RES ->
                resource(binding, binding.readResource(type), false, cell -> new CellParameters.ReadResource<>(cell));
            case RES_MUT ->
                resource(
                        binding,
                        binding.write(mutator.storage().cells().resource(type)),
                        true,
                        cell -> new CellParameters.WriteResource<>(cell));
            case LOCAL -> {
                Cell cell = binding.local(parameter.name(), type, parameter.valueType());
                Supplier<?> initial = Objects.requireNonNullElse(
                        parameter.initial(), (Supplier<?>) cell.type().valueType()::initialValue);
                cell.provenance().startsFrom(initial);
                binding.needs().locals().add(cell);
                yield shared(new CellParameters.OwnValue<>(cell, initial));
            }
            case SCRATCH -> shared(scratch(Objects.requireNonNull(parameter.initial())));
            case MESSAGE_READER ->
                reader(binding.reader(type, parameter.name()), place -> new QueueReader<>(place, World.typeOf(type)));
            case MESSAGE_WRITER -> {
                Channel channel = channels.of(type);
                binding.needs().access().write(channel);
                if (binding.phase() != Phase.SIMULATION) {
                    binding.needs().access().serialize(router);
                }
                yield lane -> LaneWriter.create(channel, lane, router);
            }
            case REMOVED_COMPONENTS -> removals(componentOf(parameter), parameter.name(), binding);
            case RELATIONS ->
                shared(new IndexedRelations<>(
                        mutator.relations().of(mutator.storage().components().of(type)),
                        binding.phase().seesTransientEntities(),
                        () -> {}));
            case LINKS ->
                shared(new IndexedLinks<>(
                        mutator.storage(),
                        mutator.relations().pairsOf(binding.readPairs(type)),
                        binding.phase().seesTransientEntities(),
                        () -> {}));
            case INDEX -> {
                ComponentInfo component = componentOf(parameter);
                if (component.isTransient()) {
                    binding.noteTransient(component);
                }
                yield indexes.argument(component, parameter.name(), binding.phase(), binding.needs());
            }
            case INPUTS, INPUT_VALUE -> {
                Cell cell = keepWholeIfCopied(binding.read(router.inputCell(type)), parameter, binding);
                yield lane -> new PlayerInputs<>(cell);
            }
            case STATE -> shared(binding.readState(type).asState());
            case NEXT_STATE -> {
                StateMachine machine = states.of(type);
                binding.write(machine.next());
                yield shared(machine.asNextState(() -> {}));
            }
        };
    }

    /** One copy serves the rows of a call. If the system changed it, its result would depend on where the rows were cut. */
    private static Cell keepWholeIfCopied(Cell cell, Parameter parameter, SystemBinding binding) {
        boolean byValue =
                parameter.role() == Parameter.Role.READ_VALUE || parameter.role() == Parameter.Role.INPUT_VALUE;
        if (byValue && cell.type().valueType().holdsMutable()) {
            binding.needs().oneThread("it could change its copy of " + cell);
        }
        return cell;
    }

    @SuppressWarnings("ThreadLocalUsage") // Each system has values of its own.
    private static <T> Scratch<T> scratch(Supplier<T> initial) {
        return ThreadLocal.withInitial(initial)::get;
    }

    private static Argument shared(Object value) {
        return lane -> value;
    }

    private <D> Argument query(Class<D> data, Parameter parameter, SystemBinding binding) {
        QueryState query =
                binding.query(BoundQuery.bindingOf(data).spec().filteredBy(parameter.filters()), parameter.name());
        SystemRequirements needs = binding.needs();
        return argument(query, lane -> BoundQuery.create(data, query, mutator, executor, lane, needs.isExclusive()));
    }

    private Argument builtQuery(Parameter parameter, SystemBinding binding) {
        QuerySpec spec = parameter.filters();
        QueryState query = binding.query(spec, parameter.name());
        return argument(query, lane -> BoundQuery.create(spec, query, mutator, executor, lane, false));
    }

    private ComponentInfo componentOf(Parameter parameter) {
        List<QuerySpec.Term> named = parameter.filters().terms();
        return named.isEmpty()
                ? mutator.storage().components().of(parameter.type())
                : mutator.storage().components().of(named.get(0).component());
    }

    private static Argument argument(QueryState query, Function<Lane, Object> value) {
        return new Argument() {
            @Override
            public Object valueFor(Lane lane) {
                return value.apply(lane);
            }

            @Override
            public void beforeRun() {
                query.beginRun();
            }

            @Override
            public void afterRun() {
                query.passChanges();
            }
        };
    }

    private static Argument resource(SystemBinding binding, Cell cell, boolean writes, Function<Cell, Object> value) {
        binding.needs().resources().add(cell);
        return new Argument() {
            @Override
            public Object valueFor(Lane lane) {
                return value.apply(cell);
            }

            @Override
            public void beforeRun() {
                if (!cell.isPresent()) {
                    throw cell.missing();
                }
                if (writes) {
                    cell.beginWriting();
                }
            }

            @Override
            public void afterRun() {
                if (writes) {
                    cell.endWriting();
                }
            }
        };
    }

    private Argument removals(ComponentInfo component, String name, SystemBinding binding) {
        Channel channel = presentation.removalsOf(component);
        if (component.isTransient()) {
            binding.noteTransient(component);
        }
        return reader(
                binding.reader(
                        component.isTransient() ? channel.presentation() : channel.queueFor(binding.phase()), name),
                place -> new QueueReader.OfRemovals<>(place, channel.handle().type()));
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
