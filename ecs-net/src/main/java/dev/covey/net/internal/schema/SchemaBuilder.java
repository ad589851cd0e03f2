package dev.covey.net.internal.schema;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.Recipients;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;
import dev.covey.net.internal.schema.EventType.Route;
import dev.covey.net.internal.schema.StateType.Audience;
import dev.covey.net.internal.schema.StateType.Rule;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out from a game's annotations, and its calls to {@code replicate}, which types cross the wire. */
public final class SchemaBuilder {

    // It goes by name, as this module does not depend on the generators.
    private static final String FAST_GENERATOR = "dev.covey.rng.RngComponent";
    private static final int MAX_PERIOD_TICKS = 1 << 16;

    private final Set<DataType<?>> requested = new HashSet<>();
    private final Set<Class<?>> requestedMachines = new HashSet<>();

    /** Returns the enums that were requested. They travel in one resource, and so are not in the schema. */
    public Set<Class<?>> requestedMachines() {
        return Set.copyOf(requestedMachines);
    }

    public void request(Class<?> javaClass) {
        if (javaClass.isEnum()) {
            requestedMachines.add(javaClass);
            if (!(Generated.bindingOf(javaClass) instanceof TypeHandle<?>)) {
                return; // It is not a component as well.
            }
        }
        request(World.handleOf(javaClass));
    }

    public void request(TypeHandle<?> handle) {
        DataType<?> type = handle.type();
        requireState(type);
        requested.add(type);
    }

    public Schema build(List<TypeHandle<?>> known) {
        requireAdded(known);
        List<StateType> states = new ArrayList<>();
        List<EventType> events = new ArrayList<>();
        for (TypeHandle<?> handle : known) {
            DataType<?> type = handle.type();
            Rule rule = ruleOf(type);
            if (rule != null) {
                states.add(new StateType(states.size(), handle, rule, WireForms.quantized(type), WireForm.exact(type)));
            }
            EventType event = eventOf(events.size(), handle);
            if (event != null) {
                events.add(event);
            }
        }
        return new Schema(
                states,
                events,
                known.stream().map(handle -> handle.type().name()).collect(Collectors.toSet()),
                requestedMachines);
    }

    private void requireAdded(List<TypeHandle<?>> known) {
        Set<DataType<?>> added = known.stream().map(TypeHandle::type).collect(Collectors.toSet());
        for (DataType<?> type : requested) {
            if (type.javaClass() == RuntimeValue.class && !added.contains(type)) {
                throw new ConfigurationException(
                        type
                                + " is to be replicated, but the app lacks it. Give it to app.addComponentTypes before the plugin.");
            }
        }
    }

    private @Nullable Rule ruleOf(DataType<?> type) {
        AnnotationValues marked = type.annotation(Replicated.class).orElse(null);
        if (marked == null) {
            if (requested.contains(type)
                    || type.javaClass() == Disabled.class
                    || type.javaClass() == LinkSource.class) {
                return new Rule(Audience.EVERYONE, false, 1);
            }
            return type.name().equals(FAST_GENERATOR) ? new Rule(Audience.PREDICTOR, false, 1) : null;
        }
        requireState(type);
        boolean ownerOnly = marked.get("ownerOnly", Boolean.class);
        int everyTicks = marked.get("everyTicks", Integer.class);
        if (ownerOnly && type.is(Trait.RESOURCE)) {
            throw new ConfigurationException(
                    type + " is a resource, which has no owner. Make it a component, or drop ownerOnly.");
        }
        if (ownerOnly && type.is(Trait.SYMMETRIC)) {
            throw new ConfigurationException(
                    type + " is symmetric, so its pairs have no one owner. Give it a direction, or drop ownerOnly.");
        }
        if (everyTicks < 1 || everyTicks > MAX_PERIOD_TICKS) {
            throw new ConfigurationException(
                    type + " has everyTicks=" + everyTicks + ", which is outside 1.." + MAX_PERIOD_TICKS + ".");
        }
        return new Rule(ownerOnly ? Audience.OWNER : Audience.EVERYONE, marked.get("once", Boolean.class), everyTicks);
    }

    private static void requireState(DataType<?> type) {
        if (!type.is(Trait.COMPONENT) && !type.is(Trait.RESOURCE)) {
            throw new ConfigurationException(
                    type
                            + " cannot be replicated, as it is no component or resource. For a message, use @ToClients or @ToServer.");
        }
        if (type.is(Trait.TRANSIENT)) {
            throw new ConfigurationException(
                    type + " is @Transient, so it cannot be replicated. Replicate what it is made from.");
        }
    }

    private static @Nullable EventType eventOf(int id, TypeHandle<?> handle) {
        DataType<?> type = handle.type();
        Optional<AnnotationValues> down = type.annotation(ToClients.class);
        Optional<AnnotationValues> up = type.annotation(ToServer.class);
        if (down.isEmpty() && up.isEmpty()) {
            return type.is(Trait.INPUT) ? new EventType(id, handle, Route.INPUT, false, -1) : null;
        }
        if (!type.is(Trait.MESSAGE) || !(type.valueType() instanceof RecordType record)) {
            throw new ConfigurationException(type + " is sent over the network, but is not a message. Add @Message.");
        }
        if (down.isPresent() && up.isPresent()) {
            throw new ConfigurationException(
                    type
                            + " is both @ToServer and @ToClients, so a client could speak for the server. Use a record for each way.");
        }
        boolean reliable = up.or(() -> down).orElseThrow().get("reliable", Boolean.class);
        return up.isPresent()
                ? new EventType(id, handle, Route.TO_SERVER, reliable, clientField(record, Sender.class))
                : new EventType(id, handle, Route.TO_CLIENTS, reliable, clientField(record, Recipients.class));
    }

    private static int clientField(RecordType record, Class<? extends Annotation> mark) {
        int[] marked = IntStream.range(0, record.fields().size())
                .filter(field -> record.fields().get(field).annotation(mark).isPresent())
                .toArray();
        if (marked.length == 0) {
            return -1;
        }
        ValueType type = record.fields().get(marked[0]).type();
        boolean several = mark == Recipients.class
                && type instanceof CollectionType collection
                && collection.element().kind() == Kind.INT;
        if (marked.length > 1 || !(several || type.kind() == Kind.INT)) {
            throw new ConfigurationException(record + " misplaces @" + mark.getSimpleName()
                    + ". Put it on one field that holds a client's id, an int.");
        }
        return marked[0];
    }
}
