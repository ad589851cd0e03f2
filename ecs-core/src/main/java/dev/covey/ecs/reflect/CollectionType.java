package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.collection.RopeList;
import dev.covey.ecs.internal.collection.SortedRopeMap;
import dev.covey.ecs.platform.Lexicographic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;

/**
 * A list, a set or an optional. Whatever its Java class, {@link #elements} takes a value apart and {@link #construct} puts one
 * together. Its {@linkplain #kind kind} alone decides its bytes, so a {@code Set} and an {@code EnumSet} are saved alike.
 */
public final class CollectionType extends ValueType {
    private final Form form;
    private final ValueType element;

    private CollectionType(Form form, ValueType element) {
        super(form.kind, form.label + "<" + element.name() + ">");
        this.form = form;
        this.element = element;
    }

    /** Describes the plainest collection of a kind, which is what a value from a file is. */
    public static CollectionType of(Kind kind, ValueType element) {
        return switch (kind) {
            case LIST -> list(element);
            case SET -> set(element);
            case LINKED_SET -> linkedSet(element);
            case OPTIONAL -> optional(element);
            default -> throw new IllegalArgumentException("kind=" + kind + " is no collection");
        };
    }

    /** Describes a {@code List}. A stored one is unmodifiable. */
    public static CollectionType list(ValueType element) {
        return new CollectionType(Form.LIST, element);
    }

    /** Describes the Eclipse Collections immutable list of a primitive type. */
    public static CollectionType primitiveList(ScalarType element) {
        return new CollectionType(Form.PRIMITIVE_LIST, element);
    }

    /** Describes a {@code Set}. A stored one is unmodifiable, and sorted as {@link ValueType#compare} says. */
    public static CollectionType set(ValueType element) {
        return new CollectionType(Form.SET, element);
    }

    /** Describes a {@code SortedSet} in its elements' natural order. A stored one is unmodifiable. */
    public static CollectionType sortedSet(ValueType element) {
        return new CollectionType(Form.SORTED_SET, element);
    }

    /** Describes a {@code TreeSet} in its elements' natural order. */
    public static CollectionType treeSet(ValueType element) {
        return new CollectionType(Form.TREE_SET, element);
    }

    /** Describes an {@code EnumSet}, of an enum that has a constant. */
    public static CollectionType enumSet(EnumType element) {
        return new CollectionType(Form.ENUM_SET, element);
    }

    /** Describes a {@code LinkedHashSet}. Its order is part of its value. */
    public static CollectionType linkedSet(ValueType element) {
        return new CollectionType(Form.LINKED_SET, element);
    }

    /** Describes an {@code Optional}. */
    public static CollectionType optional(ValueType element) {
        return new CollectionType(Form.OPTIONAL, element);
    }

    /** Describes an {@code OptionalInt}, {@code OptionalLong} or {@code OptionalDouble}. */
    public static CollectionType primitiveOptional(ScalarType element) {
        return new CollectionType(Form.PRIMITIVE_OPTIONAL, element);
    }

    /** Returns the type of the elements. */
    public ValueType element() {
        return element;
    }

    /** Returns whether it is a set in the order of its elements' own {@code compareTo}. */
    public boolean hasNaturalOrder() {
        return form == Form.SORTED_SET || form == Form.TREE_SET;
    }

    /** Returns a value's elements, in the order in which they are written. */
    public Collection<?> elements(Object value) {
        // A set is sorted again, because a record's constructor may have copied it into hash order.
        return kind() == Kind.SET ? sorted((Collection<?>) value) : asGiven(value);
    }

    /**
     * Returns the stored form of a collection of elements that are in stored form themselves.
     *
     * @throws InvalidDataException if an optional is given more than one
     */
    public Object construct(List<Object> elements) {
        return switch (form) {
            case LIST -> List.copyOf(elements);
            case PRIMITIVE_LIST -> PrimitiveLists.of(element.kind(), elements);
            case SET ->
                elements.isEmpty() ? Set.of() : Collections.unmodifiableSet(new LinkedHashSet<>(sorted(elements)));
            case SORTED_SET -> SortedRopeMap.ofKeys(elements).keySet();
            case TREE_SET -> new TreeSet<>(elements);
            case ENUM_SET -> EnumCollections.setOf((EnumType) element, elements);
            case LINKED_SET -> new LinkedHashSet<>(elements);
            case OPTIONAL -> Optionals.of(elements);
            case PRIMITIVE_OPTIONAL -> Optionals.ofPrimitive(element.kind(), elements);
        };
    }

    @Override
    public Object initialValue() {
        return construct(List.of());
    }

    @Override
    public boolean isMutable() {
        return form == Form.TREE_SET || form == Form.ENUM_SET || form == Form.LINKED_SET;
    }

    @Override
    public int compare(Object left, Object right) {
        return Lexicographic.compare(elements(left).toArray(), elements(right).toArray(), element::compare);
    }

    @Override
    public void write(Object value, ByteWriter out) {
        Collection<?> elements = elements(value);
        out.writeUnsigned(elements.size());
        if (elements instanceof RopeList edited) {
            edited.rope().write(element, element::write, out);
            return;
        }
        for (Object each : elements) {
            element.write(each, out);
        }
    }

    @Override
    Object read(ByteReader in, int depth) {
        // Not sized by the count: nested lists could each claim all of the remaining bytes.
        List<Object> elements = new ArrayList<>();
        int count = kind() == Kind.OPTIONAL ? in.readBelow(2, "an optional's size") : in.readCount("elements");
        for (int left = count; left > 0; left--) {
            elements.add(element.readPart(in, depth));
        }
        Object value = construct(elements);
        if (hasNaturalOrder()) {
            NaturalOrder.requireAllKept(this, count, ((Set<?>) value).size());
        }
        return value;
    }

    @Override
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        if (form == Form.PRIMITIVE_LIST || form == Form.PRIMITIVE_OPTIONAL) {
            return value;
        } else if (form == Form.ENUM_SET && value instanceof EnumSet<?> constants && depth <= MAX_DEPTH) {
            return constants.clone();
        } else if (hasNaturalOrder() && value instanceof SortedSet<?> sorted) {
            NaturalOrder.require(this, sorted.comparator());
        }
        List<Object> frozen = new ArrayList<>();
        for (Object each : asGiven(value)) {
            Object part = element.freezePart(each, entities, depth);
            if (!(form == Form.OPTIONAL && becameNone(each, part))) {
                frozen.add(part);
            }
        }
        return construct(frozen);
    }

    // A scene, for one, turns an entity that it does not hold into none.
    private boolean becameNone(Object before, Object after) {
        return element instanceof EntityType entity
                && entity.key(after) == Keys.NONE
                && entity.key(before) != Keys.NONE;
    }

    private Collection<?> asGiven(Object value) {
        if (form == Form.PRIMITIVE_LIST) {
            return PrimitiveLists.boxed(value);
        }
        return kind() == Kind.OPTIONAL ? Optionals.elements(value) : (Collection<?>) value;
    }

    private List<?> sorted(Collection<?> elements) {
        return elements.stream().sorted(element::compare).toList();
    }

    /** The Java class of the values. */
    private enum Form {
        LIST(Kind.LIST, "List"),
        PRIMITIVE_LIST(Kind.LIST, "List"),
        SET(Kind.SET, "Set"),
        SORTED_SET(Kind.SET, "SortedSet"),
        TREE_SET(Kind.SET, "TreeSet"),
        ENUM_SET(Kind.SET, "EnumSet"),
        LINKED_SET(Kind.LINKED_SET, "LinkedHashSet"),
        OPTIONAL(Kind.OPTIONAL, "Optional"),
        PRIMITIVE_OPTIONAL(Kind.OPTIONAL, "Optional");

        private final Kind kind;
        private final String label;

        Form(Kind kind, String label) {
            this.kind = kind;
            this.label = label;
        }
    }
}
