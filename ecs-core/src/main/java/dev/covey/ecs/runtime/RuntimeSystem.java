package dev.covey.ecs.runtime;

import dev.covey.ecs.Commands;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.Parameter;
import dev.covey.ecs.spi.Parameter.Role;
import dev.covey.ecs.spi.QuerySpec;
import dev.covey.ecs.spi.SystemCall;
import dev.covey.ecs.spi.SystemSpec;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.ecs.spi.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds a system from a lambda and a list of what it uses. The scheduler treats it as it does a compiled one: it runs beside those
 * that it does not conflict with, and its rows are split over threads. So the lambda keeps its state in the world.
 *
 * <pre>{@code
 * FieldHandle seconds = poison.field("seconds");
 * SystemConfig recover = Systems.of(RuntimeSystem.named("swamp.recover")
 *         .commands()
 *         .forEach(QueryBuilder.all().read(poison), (row, context) -> {
 *             if (row.getFloat(seconds) <= 0) {
 *                 context.commands().remove(row.entity(), poison);
 *             }
 *         }));
 * }</pre>
 */
public final class RuntimeSystem {
    private final String name;
    private final List<Parameter> parameters = new ArrayList<>();
    private @Nullable String callerThreadReason;

    private RuntimeSystem(String name) {
        this.name = name;
    }

    /** Starts a system with this stable name, which has the form of a type's. Saves keep its place among changes and messages under it. */
    public static RuntimeSystem named(String name) {
        return new RuntimeSystem(RuntimeNames.qualified("a system", name));
    }

    /** Lets it use {@link SystemContext#commands}. */
    public RuntimeSystem commands() {
        return add(Parameter.of(Role.COMMANDS, "commands", Commands.class));
    }

    /** Lets it use {@link SystemContext#resource}. */
    public RuntimeSystem reads(Class<?> resource) {
        return add(Parameter.of(Role.RES, resource.getName(), resource));
    }

    /** Lets it use {@link SystemContext#resource} and {@link SystemContext#setResource}. Its rows then stay on one thread. */
    public RuntimeSystem writes(Class<?> resource) {
        if (Generated.bindingOf(resource) instanceof TypeHandle<?> handle
                && handle.type().is(Trait.IMMUTABLE)) {
            throw new ConfigurationException(
                    name + " writes " + resource.getSimpleName() + ", which is immutable. Insert it with commands.");
        }
        Role role = View.class.isAssignableFrom(resource) ? Role.WRITE_COLUMN : Role.RES_MUT;
        return add(Parameter.of(role, resource.getName(), resource));
    }

    /** Lets it use {@link SystemContext#reader}. */
    public RuntimeSystem receives(Class<?> message) {
        return add(Parameter.of(Role.MESSAGE_READER, stableName(message, Trait.MESSAGE), message));
    }

    /** Lets it use {@link SystemContext#writer}. */
    public RuntimeSystem sends(Class<?> message) {
        return add(Parameter.of(Role.MESSAGE_WRITER, stableName(message, Trait.MESSAGE), message));
    }

    /** Lets it use {@link SystemContext#inputs}. */
    public RuntimeSystem inputs(Class<?> input) {
        return add(Parameter.of(Role.INPUTS, stableName(input, Trait.INPUT), input));
    }

    /** Lets it use {@link SystemContext#removed}. */
    public RuntimeSystem removals(TypeHandle<?> component) {
        return add(Parameter.removals(
                QueryBuilder.requireComponent(component).type().name(), component));
    }

    /** Lets it use {@link SystemContext#query}, for other entities than its own. The name is stable, as a parameter's is. */
    public RuntimeSystem query(String query, QueryBuilder rows) {
        return add(new Parameter(
                Role.BUILT_QUERY,
                RuntimeNames.simple("a query of " + name, query),
                RuntimeRow.class,
                rows.spec(),
                null,
                null));
    }

    /** Lets it use {@link SystemContext#index}. */
    public RuntimeSystem index(TypeHandle<?> component, String field) {
        // Not checked for a twin, as two components may have fields of one name, and an index keeps no state.
        parameters.add(
                Parameter.index(Objects.requireNonNull(field, "field"), QueryBuilder.requireComponent(component)));
        return this;
    }

    /** Keeps it on the thread that calls the app, as a script engine that is not thread-safe needs. */
    public RuntimeSystem onCallersThread() {
        callerThreadReason = "it asks for the caller's thread";
        return this;
    }

    /** Ends with an action that runs once each time. */
    public SystemSpec once(Consumer<SystemContext> action) {
        return spec(null, callerThreadReason, action, (call, context) -> action.accept(context));
    }

    /** Ends with an action that runs for each entity. */
    public SystemSpec forEach(QueryBuilder rows, BiConsumer<RuntimeRow, SystemContext> action) {
        QueryTerms terms = new QueryTerms(rows.spec());
        return spec(rows.spec(), callerThreadReason, action, new RowLoop(terms, action));
    }

    /**
     * Ends with an action that loops over each run of adjacent entities, which is faster. It treats each row by itself, as threads
     * decide where runs end. A system with commands or a message writer stays on one thread, so that those cannot depend on it.
     */
    public SystemSpec forEachRun(QueryBuilder rows, BiConsumer<RowRun, SystemContext> action) {
        QueryTerms terms = new QueryTerms(rows.spec());
        boolean hasOutput = parameters.stream()
                .anyMatch(parameter -> parameter.role() == Role.COMMANDS || parameter.role() == Role.MESSAGE_WRITER);
        String reason = hasOutput ? "it has commands or sends messages, and takes whole runs" : callerThreadReason;
        return spec(rows.spec(), reason, action, (call, context) -> {
            while (call.nextRun()) {
                RowRun run = new RowRun(terms, call.rows(), call.runStart(), call.runEnd());
                try {
                    action.accept(run, context);
                } finally {
                    run.close();
                }
            }
        });
    }

    private SystemSpec spec(
            @Nullable QuerySpec rows,
            @Nullable String reason,
            Object action,
            BiConsumer<SystemCall, SystemContext> loop) {
        List<Parameter> declared = List.copyOf(parameters);
        Body body = new Body(name, declared, Objects.requireNonNull(action, "action"), loop);
        return new SystemSpec(name, rows, false, reason, null, declared, body);
    }

    private RuntimeSystem add(Parameter parameter) {
        for (Parameter other : parameters) {
            if (other.name().equals(parameter.name())
                    && other.type() == parameter.type()
                    && (other.role() == parameter.role() || other.role() == Role.RES || parameter.role() == Role.RES)) {
                throw new ConfigurationException(name + " asks for " + Text.printable(parameter.name())
                        + " twice. Keep one: what it writes it can read too.");
            }
        }
        parameters.add(parameter);
        return this;
    }

    private String stableName(Class<?> given, Trait role) {
        DataType<?> type = World.typeOf(given);
        if (!type.is(role)) {
            throw new InvalidDataException(name + " uses " + type + " as "
                    + (role == Trait.INPUT ? "an input" : "a message") + ", which it is not.");
        }
        return type.name();
    }

    private record Body(
            String name, List<Parameter> parameters, Object code, BiConsumer<SystemCall, SystemContext> loop)
            implements SystemSpec.Adapter {
        @Override
        public void run(SystemCall call) {
            loop.accept(call, new SystemContext(name, parameters, call));
        }
    }
}
