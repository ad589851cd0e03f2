package dev.covey.ecs.spi;

/** A change that a view makes to one element of a collection. Each takes one operand or two. */
public enum ElementEdit {
    /** Adds an element to a set, or to the end of a list. */
    ADD,
    /** Takes an index in a list, and an element to insert there. */
    INSERT,
    /** Takes an index in a list, and the element that replaces the one there. */
    SET,
    /** Takes a map's key and its value. */
    PUT,
    /** Removes a set's element, a map's key, or the first equal element of a list. */
    REMOVE,
    /** Removes the element at an index in a list. */
    REMOVE_AT
}
