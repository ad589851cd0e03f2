package dev.covey.definitions.internal.live;

import dev.covey.ecs.Message;
import dev.covey.ecs.StableName;

/** Puts other definitions in force. It holds all of them, so it means the same after any restore. */
@Message
@StableName("dev.covey.definitions.Reload")
public record Reload(ActiveDefinitions definitions) {}
