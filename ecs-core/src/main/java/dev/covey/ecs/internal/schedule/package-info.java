/**
 * From systems and their constraints to one order, and running that order on any number of threads. {@code Planner}
 * turns a {@code ScheduleGraph} into {@code Stage}s, which are separated by barriers, and cuts each stage into waves of
 * systems that do not conflict. {@code WaveRunner} runs a stage. A {@code SystemRunner} may split its rows into {@code
 * Lane}s.
 *
 * <p>Timing decides only which thread runs what. Lanes keep their commands and messages to themselves, and those are
 * merged in the order of systems and then rows, so the result is always that of one thread.
 */
@NullMarked
package dev.covey.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
