/**
 * From a game's description of systems to schedules that can run. {@code SystemTree} and {@code RunCondition} are the descriptions.
 * {@code SystemPlacer} walks them, a {@code SystemBinding} finds each system's data and notes what it reads and writes, and
 * {@code SystemArguments} makes its parameters. {@code ScheduleRegistry} holds the result.
 *
 * <p>Binding also sees what would make a game unrepeatable, which {@code HiddenState} remembers until a save or a recorder asks.
 */
@NullMarked
package dev.covey.ecs.internal.system;

import org.jspecify.annotations.NullMarked;
