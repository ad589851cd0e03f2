package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Edit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.parameter.IndexedRelations;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.system.DirectResources;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks {@link Edit}s and applies them. An edit replaces the whole value, so constructors, hooks and links all see it. */
public final class Editor {
    private final Mutator mutator;
    private final DirectResources resources;
    private final Storage storage;
    private final WorldState state;

    public Editor(WorldState state, DirectResources resources) {
        storage = state.storage();
        mutator = state.mutator();
        this.resources = resources;
        this.state = state;
    }

    /** Returns why no field of a type can be edited, if none can. */
    public static Optional<String> obstacle(DataType<?> type) {
        if (type.is(Trait.SECRET)) {
            return Optional.of("It is secret.");
        } else if (!(type.valueType() instanceof RecordType || isEnumComponent(type))) {
            return Optional.of("Covey cannot look into it.");
        } else if (type.is(Trait.DERIVED)) {
            return Optional.of("It is derived from other state. Edit that.");
        } else if (!type.is(Trait.COMPONENT) && !type.is(Trait.RESOURCE)) {
            return Optional.of("It is neither a component nor a resource.");
        } else if (type.is(Trait.RESOURCE) && type.name().matches("dev\\.covey\\.ecs\\.[^.]+")) {
            return Optional.of("The engine keeps it.");
        } else if (type.javaClass() == LinkSource.class) {
            return Optional.of(PairEditor.ENDS_STAY);
        }
        return Optional.empty();
    }

    /** Checks an edit. It applies one to transient data now, and returns true for one that needs a step of its own. */
    boolean needsStep(Edit edit) {
        PreparedEdit prepared = prepare(edit);
        if (!prepared.simulated()) {
            prepared.change().run();
        }
        return prepared.simulated();
    }

    /** Applies the edits in a step's input, and returns whether that is all that the step is for. */
    public boolean apply(TickInput input) {
        int edits = 0;
        for (int i = 0; i < input.messages().size(); i++) {
            if (input.messages().get(i) instanceof Edit edit) {
                edits++;
                storage.guard().actAs("An edit of " + Text.printable(edit.type()));
                tryPrepare(edit)
                        .filter(PreparedEdit::simulated)
                        .map(PreparedEdit::change)
                        .ifPresent(Runnable::run);
            }
        }
        return edits > 0
                && edits == input.messages().size()
                && input.paused()
                && input.inputs().isEmpty();
    }

    private Optional<PreparedEdit> tryPrepare(Edit edit) {
        try {
            return Optional.of(prepare(edit));
        } catch (CoveyException unfit) {
            return Optional.empty();
        }
    }

    private PreparedEdit prepare(Edit edit) {
        if (edit.field().equals(Edit.LINK)) {
            return new PairEditor(state).link(edit);
        }
        long entity = edit.entity().toBits();
        if (edit.entity().isNone()) {
            Cell cell = storage.cells().named(edit.type());
            if (cell == null || !cell.isPresent() || !cell.type().name().equals(edit.type())) {
                throw new MissingDataException("There is no resource " + Text.printable(edit.type()) + ".");
            }
            Object value = changed(cell.type(), cell.get(), edit, cell.isSaved());
            return new PreparedEdit(() -> resources.insert(value), cell.isSaved());
        }
        if (!storage.isAlive(entity)) {
            throw new DeadEntityException("Cannot edit entity " + edit.entity() + ": it is dead.");
        }
        ComponentInfo component = storage.components().named(edit.type());
        if (component == null || !storage.has(entity, component)) {
            throw new MissingDataException("Entity " + edit.entity() + " has no " + Text.printable(edit.type()) + ".");
        }
        if (component.isLink() && edit.field().equals(Edit.UNLINK)) {
            return new PairEditor(state).unlink(entity, component);
        }
        boolean simulated = component.isSimulatedIn(Realm.of(entity));
        Object value = changed(component.type(), storage.get(entity, component), edit, simulated);
        return component.isLink()
                ? new PairEditor(state).change(entity, component, value)
                : new PreparedEdit(() -> mutator.insert(entity, value), simulated);
    }

    private Object changed(DataType<?> type, Object present, Edit edit, boolean simulated) {
        requireEditable(type);
        Field column = type.columns().stream()
                .filter(field -> field.name().equals(edit.field()))
                .findFirst()
                .orElseThrow(() -> new InvalidDataException(type + " has no field " + Text.quote(edit.field()) + "."));
        Object part = ValueText.parse(column.type(), edit.value());
        if (type.is(Trait.RELATIONSHIP) && !type.is(Trait.LINK) && part instanceof Entity target) {
            requireLinkable(type, edit.entity(), target);
        }
        return construct(type, () -> {
            Object value =
                    type.valueType() instanceof RecordType record ? replace(record, present, edit.field(), part) : part;
            return TypeHandles.freeze(type.valueType(), value, simulated, type.name());
        });
    }

    static void requireEditable(DataType<?> type) {
        obstacle(type).ifPresent(reason -> {
            throw new InvalidDataException("Cannot edit " + type + ". " + reason);
        });
    }

    /** Makes a value, and turns what the game's constructor throws into a refusal of the edit. */
    static Object construct(DataType<?> type, Supplier<Object> maker) {
        try {
            return maker.get();
        } catch (CoveyException e) {
            throw e;
        } catch (RuntimeException refusal) {
            throw new InvalidDataException(type.javaClass().getSimpleName() + " refuses that: " + refusal.getMessage());
        }
    }

    private static boolean isEnumComponent(DataType<?> type) {
        return type.is(Trait.COMPONENT) && type.valueType() instanceof EnumType;
    }

    private static Object replace(RecordType type, Object whole, String path, Object part) {
        Object[] values = type.deconstruct(whole);
        for (int i = 0; i < values.length; i++) {
            Field field = type.fields().get(i);
            if (field.name().equals(path)) {
                values[i] = part;
            } else if (field.type() instanceof RecordType nested && path.startsWith(field.name() + ".")) {
                values[i] =
                        replace(nested, values[i], path.substring(field.name().length() + 1), part);
            }
        }
        return type.construct(values);
    }

    // Inserting would refuse these too, but only inside the step, where a refusal counts as a failed tick.
    private void requireLinkable(DataType<?> type, Entity source, Entity target) {
        if (!storage.isAlive(target.toBits())) {
            throw new DeadEntityException("Cannot point at entity " + target + ": it is dead.");
        }
        PairEditor.requireEntity(storage, target.toBits());
        if (source.equals(target)
                || (type.is(Trait.DESPAWN_WITH_TARGET)
                        && new IndexedRelations<>(
                                        mutator.relations()
                                                .of(Objects.requireNonNull(
                                                        storage.components().named(type.name()))),
                                        true,
                                        () -> {})
                                .ancestors(target)
                                .contains(source))) {
            throw new InvalidDataException("Cannot point at entity " + target + ": that would make a loop.");
        }
    }
}
