package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Edit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import java.util.Optional;

/** Checks the {@link Edit}s that add, change and remove pairs. */
final class PairEditor {
    static final String ENDS_STAY = "A pair keeps its two ends. Remove it, and add another.";

    private final WorldState state;
    private final Mutator mutator;

    PairEditor(WorldState state) {
        this.state = state;
        mutator = state.mutator();
    }

    PreparedEdit link(Edit edit) {
        ComponentInfo type = linkType(edit.type());
        Editor.requireEditable(type.type());
        long source = edit.entity().toBits();
        Object value = edit.value().contains("(")
                ? ValueText.parse(type.type().valueType(), edit.value())
                : withDefaults(type.type(), ValueText.parse(Entity.TYPE, edit.value()));
        long target = requireLinkable(source, value);
        if (mutator.relations().pairsOf(type).find(source, target) != Keys.NONE) {
            throw new InvalidDataException("Entities " + edit.entity() + " and " + Keys.text(target)
                    + " are linked already by " + type + ". Edit that pair.");
        }
        return new PreparedEdit(() -> mutator.pairs().link(source, value), type.isSimulatedIn(Realm.of(source)));
    }

    PreparedEdit unlink(long pair, ComponentInfo type) {
        Editor.requireEditable(type.type());
        PairIndex index = mutator.relations().pairsOf(type);
        return new PreparedEdit(
                () -> mutator.pairs().unlink(index.source(pair), type, index.target(pair)),
                type.isSimulatedIn(Realm.of(pair)));
    }

    PreparedEdit change(long pair, ComponentInfo type, Object value) {
        PairIndex index = mutator.relations().pairsOf(type);
        long source = index.source(pair);
        if (mutator.pairs().requireLinkable(source, value) != index.target(pair)) {
            throw new InvalidDataException(ENDS_STAY);
        }
        return new PreparedEdit(() -> mutator.pairs().link(source, value), type.isSimulatedIn(Realm.of(pair)));
    }

    private long requireLinkable(long source, Object value) {
        long target = mutator.pairs().requireLinkable(source, value);
        requireEntity(state.storage(), source);
        requireEntity(state.storage(), target);
        return target;
    }

    /** A pair has an id as an entity does. A game never gets hold of one, but a user can type it. */
    static void requireEntity(Storage storage, long id) {
        if (storage.isPair(id)) {
            throw new InvalidDataException(Keys.text(id) + " is the id of a pair. Give that of an entity.");
        }
    }

    // The app that replays an edit may not have used the type yet.
    private ComponentInfo linkType(String name) {
        return Optional.ofNullable(state.storage().components().named(name))
                .filter(ComponentInfo::isLink)
                .or(() -> Catalog.of(state).all().stream()
                        .filter(handle -> handle.type().is(Trait.LINK)
                                && handle.type().name().equals(name))
                        .findFirst()
                        .map(state.storage().components()::of))
                .orElseThrow(() -> new MissingDataException("There is no link type " + Text.printable(name) + "."));
    }

    private static Object withDefaults(DataType<?> type, Object target) {
        return Editor.construct(type, () -> {
            Object[] columns = type.toColumns(type.valueType().initialValue());
            columns[type.entityColumn()] = target;
            return type.fromColumns(columns);
        });
    }
}
