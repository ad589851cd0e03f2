package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.InvalidDataException;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** A sealed interface whose variants are records and enums. */
public final class SealedType extends ValueType {
    private final List<ValueType> variants;

    /** Describes a sealed interface. Its variants are kept sorted by stable name, whatever order they are given in. */
    public SealedType(String name, ValueType... variants) {
        super(Kind.SEALED, name);
        this.variants = Stream.of(variants)
                .sorted(Comparator.comparing(ValueType::name))
                .toList();
    }

    /** Returns the variants, sorted by stable name. */
    public List<ValueType> variants() {
        return variants;
    }

    /** Returns the variant that a value belongs to. */
    public ValueType variantOf(Object value) {
        return variants.get(indexOf(value));
    }

    @Override
    public Object initialValue() {
        // A variant with no parts comes first: one with parts may hold this interface again, without end.
        return variants.stream()
                .filter(variant -> !(variant instanceof RecordType record)
                        || record.defaultValue().isPresent())
                .findFirst()
                .orElseThrow(() -> new InvalidDataException(
                        name() + " has no initial value. Declare a @Default for the record that holds it."))
                .initialValue();
    }

    @Override
    public int compare(Object left, Object right) {
        int variant = indexOf(left);
        int order = Integer.compare(variant, indexOf(right));
        return order != 0 ? order : variants.get(variant).compare(left, right);
    }

    @Override
    public void write(Object value, ByteWriter out) {
        int variant = indexOf(value);
        out.writeUnsigned(variant);
        variants.get(variant).write(value, out);
    }

    @Override
    Object read(ByteReader in, int depth) {
        return variants.get(in.readBelow(variants.size(), "a variant")).readPart(in, depth);
    }

    @Override
    Object rebuild(Object value, LongUnaryOperator entities, int depth) {
        return variantOf(value).freezePart(value, entities, depth);
    }

    private int indexOf(Object value) {
        for (int i = 0; i < variants.size(); i++) {
            ValueType variant = variants.get(i);
            if ((variant instanceof RecordType record && record.isInstance(value))
                    || (variant instanceof EnumType constants && constants.isInstance(value))) {
                return i;
            }
        }
        throw new InvalidDataException(
                value.getClass().getName() + " is no known variant of " + name() + ". Recompile.");
    }
}
