package dev.covey.examples.colony;

import dev.covey.ecs.Message;

/** A line for the {@link Chronicle}. */
@Message
record News(String text) {}
