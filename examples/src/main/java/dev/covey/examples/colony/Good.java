package dev.covey.examples.colony;

/** What the colony gathers. */
public enum Good {
    FOOD,
    WOOD
}
