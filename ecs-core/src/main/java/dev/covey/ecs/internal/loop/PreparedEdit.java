package dev.covey.ecs.internal.loop;

/** An edit that has passed every check. Only one of simulated state needs a step. */
record PreparedEdit(Runnable change, boolean simulated) {}
