package dev.covey.net;

import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.EventType.Route;
import dev.covey.net.internal.schema.Form;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.StateType.Audience;
import dev.covey.net.internal.schema.StateType.Rule;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out from a game's annotations, and its calls to {@code replicate}, which types cross the wire. */
final class Schemas {
    static final Vocabulary VOCABULARY = new Vocabulary(
            Owner.class, Predicted.class, Priority.class, Visibility.class, value -> ((Visibility) value)::admits);

    // It goes by name, as this module does not depend on the generators.
    private static final String FAST_GENERATOR = "dev.covey.rng.RngComponent";
    private static final int MAX_PERIOD_TICKS = 1 << 16;

    private final Set<Class<?>> requested = new HashSet<>();

    void request(Class<?> javaClass) {
        requireState(World.typeOf(javaClass));
        requested.add(javaClass);
    }

    Schema build(List<DataType<?>> known) {
        List<StateType> states = new ArrayList<>();
        List<EventType> events = new ArrayList<>();
        for (DataType<?> type : known) {
            Rule rule = ruleOf(type);
            if (rule != null) {
                states.add(
                        new StateType(states.size(), type, rule, Forms.quantized(type.javaClass()), Form.exact(type)));
            }
            EventType event = eventOf(events.size(), type);
            if (event != null) {
                events.add(event);
            }
        }
        return new Schema(states, events);
    }

    private @Nullable Rule ruleOf(DataType<?> type) {
        Replicated marked = type.javaClass().getAnnotation(Replicated.class);
        if (marked == null) {
            if (requested.contains(type.javaClass())) {
                return new Rule(Audience.EVERYONE, false, 1);
            }
            return type.javaClass().getName().equals(FAST_GENERATOR) ? new Rule(Audience.PREDICTOR, false, 1) : null;
        }
        requireState(type);
        if (marked.ownerOnly() && type.is(Trait.RESOURCE)) {
            throw new ConfigurationException(
                    type + " is a resource, which has no owner. Make it a component, or drop ownerOnly.");
        }
        if (marked.everyTicks() < 1 || marked.everyTicks() > MAX_PERIOD_TICKS) {
            throw new ConfigurationException(type + " has everyTicks=" + marked.everyTicks() + ", which is outside 1.."
                    + MAX_PERIOD_TICKS + ".");
        }
        return new Rule(marked.ownerOnly() ? Audience.OWNER : Audience.EVERYONE, marked.once(), marked.everyTicks());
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

    private static @Nullable EventType eventOf(int id, DataType<?> type) {
        ToClients down = type.javaClass().getAnnotation(ToClients.class);
        ToServer up = type.javaClass().getAnnotation(ToServer.class);
        if (down == null && up == null) {
            return type.is(Trait.INPUT) ? new EventType(id, type, Route.INPUT, false, -1) : null;
        }
        if (!type.is(Trait.MESSAGE) || !(type.valueType() instanceof RecordType record)) {
            throw new ConfigurationException(type + " is sent over the network, but is not a message. Add @Message.");
        }
        if (down != null && up != null) {
            throw new ConfigurationException(
                    type
                            + " is both @ToServer and @ToClients, so a client could speak for the server. Use a record for each way.");
        }
        return up != null
                ? new EventType(id, type, Route.TO_SERVER, up.reliable(), clientField(record, Sender.class))
                : new EventType(
                        id,
                        type,
                        Route.TO_CLIENTS,
                        Objects.requireNonNull(down).reliable(),
                        clientField(record, Recipients.class));
    }

    private static int clientField(RecordType record, Class<? extends Annotation> mark) {
        int[] marked = IntStream.range(0, record.fields().size())
                .filter(field -> record.fieldAnnotation(field, mark).isPresent())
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
