package dev.covey.definitions.internal.live;

import dev.covey.definitions.DefinitionException;
import java.time.Duration;
import java.util.function.Consumer;

/** How a game's files are watched. */
public record Watch(Duration interval, Consumer<DefinitionException> onProblems) {}
