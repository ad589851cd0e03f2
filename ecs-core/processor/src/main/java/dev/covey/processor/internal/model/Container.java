package dev.covey.processor.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The JDK's generic classes that a field may use to hold other values. */
public enum Container {
    LIST("list", "List"),
    SET("set", "Set"),
    SORTED_SET("sortedSet", "SortedSet"),
    TREE_SET("treeSet", "TreeSet", "NavigableSet"),
    ENUM_SET("enumSet", "EnumSet"),
    LINKED_SET("linkedSet", "LinkedHashSet", "SequencedSet"),
    OPTIONAL("optional", "Optional"),
    MAP("map", "Map"),
    SORTED_MAP("sortedMap", "SortedMap"),
    TREE_MAP("treeMap", "TreeMap", "NavigableMap"),
    ENUM_MAP("enumMap", "EnumMap"),
    LINKED_MAP("linkedMap", "LinkedHashMap", "SequencedMap"),
    /** An immutable list of Eclipse Collections, whose class names its element. */
    PRIMITIVE_LIST("primitiveList"),
    /** {@code OptionalInt} and its kin, likewise. */
    PRIMITIVE_OPTIONAL("primitiveOptional");

    private final String factory;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> simpleNames;

    Container(String factory, String... simpleNames) {
        this.factory = factory;
        this.simpleNames = List.of(simpleNames);
    }

    public static Optional<Container> named(String qualifiedName) {
        return Stream.of(values())
                .filter(each -> each.simpleNames.stream().anyMatch(name -> qualifiedName.equals("java.util." + name)))
                .findFirst();
    }

    /** Returns the method of core's {@code CollectionType} or {@code MapType} that describes it. */
    public String factory() {
        return factory;
    }

    public boolean isSet() {
        return name().endsWith("SET");
    }

    /** Returns whether a game can change one in place. It agrees with core's {@code ValueType.isMutable}. */
    public boolean isMutable() {
        return switch (this) {
            case TREE_SET, ENUM_SET, LINKED_SET, TREE_MAP, ENUM_MAP, LINKED_MAP -> true;
            default -> false;
        };
    }
}
