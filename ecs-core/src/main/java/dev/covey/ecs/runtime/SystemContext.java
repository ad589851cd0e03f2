package dev.covey.ecs.runtime;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Index;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.RemovedComponents;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.Parameter;
import dev.covey.ecs.spi.Parameter.Role;
import dev.covey.ecs.spi.SystemCall;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link RuntimeSystem} gets in place of parameters. Asking for something that the system did not declare throws a {@link
 * WorldAccessException}, as the scheduler has not made it safe.
 */
@SuppressWarnings("unchecked") // Each argument is found by the class that it is about.
public final class SystemContext {
    private final String system;
    private final List<Parameter> parameters;
    private final SystemCall call;

    SystemContext(String system, List<Parameter> parameters, SystemCall call) {
        this.system = system;
        this.parameters = parameters;
        this.call = call;
    }

    /** Returns its commands. */
    public Commands commands() {
        if (find(Role.COMMANDS, Commands.class) instanceof Commands commands) {
            return commands;
        }
        throw undeclared("commands()");
    }

    /** Returns a resource. A random generator that the system writes is the stored one. */
    public <R> R resource(Class<R> type) {
        if (find(Role.RES, type) instanceof Res<?> resource) {
            return type.cast(resource.get());
        } else if (find(Role.RES_MUT, type) instanceof ResMut<?> resource) {
            return type.cast(resource.get());
        }
        return type.cast(RuntimeRow.forWriting((Column<?>) require(Role.WRITE_COLUMN, type, "reads"), 0));
    }

    /** Replaces a resource. */
    public <R> void setResource(Class<R> type, R value) {
        if (find(Role.WRITE_COLUMN, type) instanceof Column<?> column) {
            column.markChanged(0);
            ((Column<R>) column).set(0, value);
        } else {
            ((ResMut<R>) require(Role.RES_MUT, type, "writes")).set(value);
        }
    }

    /** Returns its reader of a message. */
    public <M> MessageReader<M> reader(Class<M> message) {
        return (MessageReader<M>) require(Role.MESSAGE_READER, message, "receives");
    }

    /** Returns its writer of a message. */
    public <M> MessageWriter<M> writer(Class<M> message) {
        return (MessageWriter<M>) require(Role.MESSAGE_WRITER, message, "sends");
    }

    /** Returns the players' inputs. */
    public <I> Inputs<I> inputs(Class<I> input) {
        return (Inputs<I>) require(Role.INPUTS, input, "inputs");
    }

    /** Returns the entities that have lost a component since it last read them. */
    public <C> RemovedComponents<C> removed(TypeHandle<C> component) {
        return (RemovedComponents<C>)
                require(Role.REMOVED_COMPONENTS, component.type().name(), "removals");
    }

    /** Returns one of its queries. */
    public RuntimeQuery query(String name) {
        return (RuntimeQuery) require(Role.BUILT_QUERY, name, "query");
    }

    /** Returns the index of a component's field, or with an empty name that of its whole value. */
    public <C, K> Index<C, K> index(TypeHandle<C> component, String field) {
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            if (parameter.role() == Role.INDEX
                    && parameter.name().equals(field)
                    && parameter.filters().terms().get(0).component().equals(component)) {
                return (Index<C, K>) call.argument(i);
            }
        }
        throw undeclared("index(" + component + ", " + Text.quote(field) + ")");
    }

    private @Nullable Object find(Role role, Class<?> type) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).role() == role && parameters.get(i).type() == type) {
                return call.argument(i);
            }
        }
        return null;
    }

    private Object require(Role role, Class<?> type, String declaration) {
        Object argument = find(role, type);
        if (argument == null) {
            throw undeclared(declaration + "(" + type.getSimpleName() + ".class)");
        }
        return argument;
    }

    private Object require(Role role, String name, String declaration) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).role() == role && parameters.get(i).name().equals(name)) {
                return call.argument(i);
            }
        }
        throw undeclared(declaration + "(" + Text.printable(name, RuntimeType.MAX_NAME_LENGTH) + ")");
    }

    private WorldAccessException undeclared(String declaration) {
        return new WorldAccessException(
                system + " uses what it did not declare. Add " + declaration + " to its RuntimeSystem.");
    }
}
