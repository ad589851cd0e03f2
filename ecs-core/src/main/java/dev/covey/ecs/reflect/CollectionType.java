package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;

/** A list or a set. A stored one is unmodifiable, and a stored set is sorted. */
public final class CollectionType extends ValueType {
    private final ValueType element;
    private final Function<Object, Collection<?>> unwrap;
    private final Function<List<Object>, Object> wrap;
    private final boolean immutable;

    private CollectionType(
            Kind kind,
            ValueType element,
            Function<Object, Collection<?>> unwrap,
            Function<List<Object>, Object> wrap,
            boolean immutable) {
        super(kind, (kind == Kind.SET ? "Set<" : "List<") + element.name() + ">");
        this.element = element;
        this.unwrap = unwrap;
        this.wrap = wrap;
        this.immutable = immutable;
    }

    /** Describes a {@code List}. */
    public static CollectionType list(ValueType element) {
        return new CollectionType(Kind.LIST, element, value -> (Collection<?>) value, List::copyOf, false);
    }

    /** Describes a {@code Set}. */
    public static CollectionType set(ValueType element) {
        // Sorted again on the way out, because a record's constructor may have copied the set into hash order.
        Function<Object, Collection<?>> sorted = value ->
                ((Collection<?>) value).stream().sorted(element::compare).toList();
        return new CollectionType(
                Kind.SET,
                element,
                sorted,
                elements -> elements.isEmpty()
                        ? Set.of()
                        : Collections.unmodifiableSet(new LinkedHashSet<>(sorted.apply(elements))),
                false);
    }

    /** Describes the Eclipse Collections immutable list of a primitive type. */
    public static CollectionType primitiveList(ScalarType element) {
        return new CollectionType(
                Kind.LIST,
                element,
                PrimitiveLists::boxed,
                elements -> PrimitiveLists.of(element.kind(), elements),
                true);
    }

    /** Returns the type of the elements. */
    public ValueType element() {
        return element;
    }

    /** Returns a value's elements in order. */
    public Collection<?> elements(Object value) {
        return unwrap.apply(value);
    }

    /** Returns the stored form of a collection of elements that are in stored form themselves. */
    public Object construct(List<Object> elements) {
        return wrap.apply(elements);
    }

    @Override
    public Object initialValue() {
        return construct(List.of());
    }

    @Override
    public int compare(Object left, Object right) {
        return Arrays.compare(elements(left).toArray(), elements(right).toArray(), element::compare);
    }

    @Override
    public void write(Object value, ByteWriter out) {
        Collection<?> elements = elements(value);
        out.writeUnsigned(elements.size());
        for (Object each : elements) {
            element.write(each, out);
        }
    }

    @Override
    Object read(ByteReader in, int depth) {
        // Not sized by the count: nested lists could each claim all of the remaining bytes.
        List<Object> elements = new ArrayList<>();
        for (int left = in.readCount("elements"); left > 0; left--) {
            elements.add(element.readPart(in, depth));
        }
        return construct(elements);
    }

    @Override
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        if (immutable) {
            return value;
        }
        List<Object> frozen = new ArrayList<>();
        for (Object each : (Collection<?>) value) {
            frozen.add(element.freezePart(each, entities, depth));
        }
        return construct(frozen);
    }
}
