package dev.covey.ecs.reflect;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.InvalidDataException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An enum. Values are ordered by declaration, and saves match constants by their stable names. */
public final class EnumType extends ValueType {
    private final List<?> constants;
    private final List<String> constantNames;
    // By identity: an enum read from a file has strings for constants, and two enums may share a constant's name.
    private final IdentityHashMap<Object, Integer> ordinals = new IdentityHashMap<>();

    private @Nullable Object declaredDefault;

    /** Describes an enum by its constants and their stable names, both in declaration order. */
    public EnumType(String name, List<?> constants, List<String> constantNames) {
        super(Kind.ENUM, name);
        this.constants = List.copyOf(constants);
        this.constantNames = List.copyOf(constantNames);
        constants.forEach(constant -> ordinals.put(constant, ordinals.size()));
        if (Set.copyOf(constantNames).size() != constants.size()) {
            throw new InvalidDataException("The constants of " + name
                    + " do not have one stable name each. Change a @StableName, or recompile.");
        }
    }

    /** Gives the constant that is marked {@code @Default}. For generated code, before it registers the type. */
    public EnumType withDefault(Object constant) {
        declaredDefault = constant;
        return this;
    }

    /** Returns the constant that is marked {@code @Default}. */
    public Optional<Object> defaultValue() {
        return Optional.ofNullable(declaredDefault);
    }

    /** Returns the constants in declaration order. */
    public List<?> constants() {
        return constants;
    }

    /** Returns the constants' stable names in declaration order. */
    public List<String> constantNames() {
        return constantNames;
    }

    /** Returns a constant's place in {@link #constants}. */
    public int ordinal(Object constant) {
        return constant instanceof Enum<?> known ? known.ordinal() : Objects.requireNonNull(ordinals.get(constant));
    }

    boolean isInstance(Object value) {
        return ordinals.containsKey(value);
    }

    @Override
    public Object initialValue() {
        return declaredDefault != null ? declaredDefault : constants.get(0);
    }

    @Override
    public int compare(Object left, Object right) {
        return Integer.compare(ordinal(left), ordinal(right));
    }

    @Override
    public void write(Object value, ByteWriter out) {
        out.writeUnsigned(ordinal(value));
    }

    @Override
    Object read(ByteReader in, int depth) {
        return constants.get(in.readBelow(constants.size(), "an enum constant"));
    }
}
