package dev.covey.inspector.internal.view;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.runtime.RuntimeValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders values field by field, until one reply's allowance is used up. Secret types go no further than here. */
public final class ValueRenderer {
    static final int MAX_TEXT_LENGTH = 2000;

    private static final int MAX_CHOICES = 100;
    private static final int CHARACTERS_PER_REPLY = 150_000;
    // What a field or value takes in a reply besides its texts.
    private static final int OVERHEAD = 30;
    private static final List<Trait> TAGS = List.of(
            Trait.SECRET,
            Trait.TRANSIENT,
            Trait.DERIVED,
            Trait.SPARSE,
            Trait.RELATIONSHIP,
            Trait.ONE_TO_ONE,
            Trait.INPUT);

    private int allowance = CHARACTERS_PER_REPLY;

    boolean isSpent() {
        return allowance <= 0;
    }

    /** Renders a value, and marks how it differs from what it was a tick before, if that is known. */
    Value of(EntityLookup.Cell now, Optional<EntityLookup.Cell> before) {
        ColumnView column = now.column();
        DataType<?> type = column.type();
        List<FieldValue> fields = new ArrayList<>();
        int shown = type.is(Trait.SECRET) ? 0 : type.columns().size();
        int field = 0;
        for (; field < shown && !isSpent(); field++) {
            // A pair is shown under its other end, which need not be its target.
            if (!type.is(Trait.LINK) || field != type.entityColumn()) {
                fields.add(field(now, before, field));
            }
        }
        allowance -= OVERHEAD + 2 * column.name().length();
        return new Value(
                column.name(),
                Labels.of(column.name()) + (type.is(Trait.INPUT) ? ", player " + now.row() : ""),
                tagsOf(type),
                IndexKey.allOf(type),
                column.editObstacle().orElse(null),
                fields,
                shown - field);
    }

    static String text(ColumnView column, int field, int row, int maxLength) {
        if (column.type().is(Trait.SECRET)) {
            return "secret";
        }
        try {
            return ValueText.brief(column.type().columns().get(field).type(), column.field(field, row), maxLength);
        } catch (RuntimeException | StackOverflowError e) {
            return "(its toString threw " + e.getClass().getSimpleName() + ")";
        }
    }

    private static List<String> tagsOf(DataType<?> type) {
        Stream<String> traits = TAGS.stream()
                .filter(trait -> type.is(trait) && !(trait == Trait.RELATIONSHIP && type.is(Trait.LINK)))
                .map(trait -> trait.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return Stream.concat(traits, type.javaClass() == RuntimeValue.class ? Stream.of("run-time") : Stream.empty())
                .toList();
    }

    private FieldValue field(EntityLookup.Cell now, Optional<EntityLookup.Cell> before, int index) {
        Field field = now.column().type().columns().get(index);
        Kind kind = field.type().kind();
        String text = text(now.column(), index, now.row(), MAX_TEXT_LENGTH);
        String was = before.filter(old -> !now.column().isSame(index, now.row(), old.column(), old.row()))
                .map(old -> text(old.column(), index, old.row(), MAX_TEXT_LENGTH / 10))
                .orElse(null);
        List<String> choices = field.type() instanceof EnumType constants
                        && constants.constantNames().size() <= MAX_CHOICES
                ? constants.constantNames()
                : List.of();
        String type = Labels.of(field.type().name());
        allowance -= OVERHEAD
                + Stream.concat(Stream.of(field.name(), type, text, String.valueOf(was)), choices.stream())
                        .mapToInt(String::length)
                        .sum();
        boolean whole = text.length() <= MAX_TEXT_LENGTH && kind != Kind.CODED && kind != Kind.OPAQUE;
        return new FieldValue(field.name(), kind, type, text, was, whole, choices);
    }

    /** A component, a resource or the like. {@code locked} says why it cannot be edited. */
    public record Value(
            String type,
            String label,
            List<String> tags,
            List<IndexKey> indexes,
            @Nullable String locked,
            List<FieldValue> fields,
            int fieldsLeftOut) {}

    /** A field. Only one whose text is the {@code whole} value can be edited. */
    public record FieldValue(
            String name,
            Kind kind,
            String type,
            String text,
            @Nullable String was,
            boolean whole,
            List<String> choices) {}
}
