package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;

/**
 * A system, a group of them or a set, with its place in a schedule. It is a value: each method returns a new one. Without
 * constraints, systems behave as if they ran in the order in which they were added.
 *
 * <pre>{@code
 * app.addSystems(
 *         Schedules.FIXED_UPDATE,
 *         Systems.chain(RulesSystems.rumble(), RulesSystems.shake()),
 *         RulesSystems.die().after(RulesSystems.shake()));
 * }</pre>
 */
public interface SystemConfig {
    /** Runs this before a system, or each system of a group, that is in the same schedule. */
    SystemConfig before(SystemConfig later);

    /** Runs this before the systems of a set. */
    SystemConfig before(SystemSet later);

    /** Runs this after a system, or each system of a group, that is in the same schedule. It sees their commands applied. */
    SystemConfig after(SystemConfig earlier);

    /** Runs this after the systems of a set. It sees their commands applied. */
    SystemConfig after(SystemSet earlier);

    /** Makes each member of this group run after the one before. */
    SystemConfig chain();

    /** Does what {@link #before(SystemConfig)} does, but asks for no barrier, so this one's commands may still be waiting. */
    SystemConfig beforeWithoutBarrier(SystemConfig later);

    /** Does what {@link #before(SystemSet)} does, but asks for no barrier. */
    SystemConfig beforeWithoutBarrier(SystemSet later);

    /** Does what {@link #after(SystemConfig)} does, but asks for no barrier, so the other's commands may still be waiting. */
    SystemConfig afterWithoutBarrier(SystemConfig earlier);

    /** Does what {@link #after(SystemSet)} does, but asks for no barrier. */
    SystemConfig afterWithoutBarrier(SystemSet earlier);

    /** Does what {@link #chain} does, but asks for no barriers between the members. */
    SystemConfig chainWithoutBarriers();

    /** Puts this in a set. */
    SystemConfig inSet(SystemSet set);

    /** Skips this unless a condition holds. It is tested once per run of the schedule, just before the first system. */
    SystemConfig runIf(Condition condition);

    /** Gives a system another stable name, so that one schedule can have it twice. */
    SystemConfig named(String name);

    /**
     * Lets a presentation system, or each system of a group, use all threads as the simulation's do. Without this it runs on the
     * thread that calls the app. Ask for it when the system touches nothing but its parameters.
     *
     * @throws ConfigurationException for a set, whose members ask for themselves
     */
    SystemConfig parallel();
}
