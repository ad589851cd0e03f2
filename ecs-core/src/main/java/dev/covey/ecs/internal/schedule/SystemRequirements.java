package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.internal.query.Access;
import dev.covey.ecs.internal.storage.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a system's or condition's parameters ask of the scheduler. */
public final class SystemRequirements {
    private static final String CALLERS_THREAD = "the caller's thread";

    private final Access access = new Access();
    private final List<Cell> resources = new ArrayList<>();
    private final List<Cell> locals = new ArrayList<>();
    private final List<String> hiddenState = new ArrayList<>();
    private @Nullable String oneThreadReason;
    private boolean callerBound;
    private boolean exclusive;
    private boolean commands;
    private boolean feedingItself;
    private boolean statefulMethod;

    /** Returns the resources without which the system cannot run. */
    public List<Cell> resources() {
        return resources;
    }

    /** Returns the cells of its {@code Local} parameters. No other system uses them, so they are not in its access. */
    public List<Cell> locals() {
        return locals;
    }

    public Access access() {
        return access;
    }

    /** Returns why the system's rows cannot be split, or null if they can. */
    public @Nullable String oneThreadReason() {
        return oneThreadReason;
    }

    public void oneThread(String reason) {
        oneThreadReason = oneThreadReason == null ? reason : oneThreadReason;
    }

    public boolean isCallerBound() {
        return callerBound;
    }

    public void callersThread(String reason) {
        oneThreadReason = callerBound ? oneThreadReason : reason;
        callerBound = true;
        access.serialize(CALLERS_THREAD);
    }

    public boolean isExclusive() {
        return exclusive;
    }

    public void exclusive() {
        callersThread("it takes World");
        exclusive = true;
    }

    /** Returns whether the system's writes can make later rows of the same run pass its change filters. */
    public boolean isFeedingItself() {
        return feedingItself;
    }

    public void feedsItself() {
        feedingItself = true;
    }

    /** Returns whether a condition calls a method that has a local, or a place among messages or changes. */
    public boolean hasStatefulMethod() {
        return statefulMethod;
    }

    public void statefulMethod() {
        statefulMethod = true;
    }

    public boolean hasCommands() {
        return commands;
    }

    public void commands() {
        commands = true;
    }

    /** Returns the ways in which the system lets frames or unsaved data affect the simulation. */
    public List<String> hiddenState() {
        return hiddenState;
    }

    /** Adds what a condition needs. A condition runs on the app's thread anyway, so it never prevents a split. */
    public void addCondition(SystemRequirements condition) {
        access.addAll(condition.access);
        locals.addAll(condition.locals);
        hiddenState.addAll(condition.hiddenState);
    }
}
