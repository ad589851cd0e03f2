package dev.covey.inspector.internal.view;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.inspector.internal.http.Refusal;
import dev.covey.inspector.internal.http.Request;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Asks for the entities whose component has given values in some fields, as an index would find them. It reads the columns, so it
 * works for a past tick too, and builds no index in the game.
 */
record ValueMatch(String type, List<String> fields, List<String> texts) {
    /** Reads {@code of=TYPE}, and a {@code field} and an {@code is} for each value. */
    static Optional<ValueMatch> of(Request request) {
        if (request.all("field").size() != request.all("is").size()) {
            throw new Refusal(Refusal.BAD_REQUEST, "Each field to match needs one value.");
        }
        return request.find("of").map(type -> new ValueMatch(type, request.all("field"), request.all("is")));
    }

    IntPredicate rowsOf(ColumnView column) {
        if (column.type().is(Trait.SECRET)) {
            throw new Refusal(Refusal.CONFLICT, "A secret cannot be searched.");
        }
        List<String> names = column.type().columns().stream().map(Field::name).toList();
        IntPredicate all = row -> true;
        for (int i = 0; i < fields.size(); i++) {
            int field = names.indexOf(fields.get(i));
            if (field < 0) {
                return row -> false;
            }
            ValueType fieldType = column.type().columns().get(field).type();
            Object wanted = ValueText.parse(fieldType, texts.get(i));
            all = all.and(row -> isSameKey(fieldType, wanted, column.field(field, row)));
        }
        return all;
    }

    // To an index, -0.0 is 0.0.
    private static boolean isSameKey(ValueType type, Object one, Object other) {
        if (one instanceof Float || one instanceof Double) {
            return Double.compare(((Number) one).doubleValue() + 0.0, ((Number) other).doubleValue() + 0.0) == 0;
        }
        return type.compare(one, other) == 0;
    }
}
