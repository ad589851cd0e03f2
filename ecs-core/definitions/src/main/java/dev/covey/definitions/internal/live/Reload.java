package dev.covey.definitions.internal.live;

import dev.covey.ecs.Message;
import dev.covey.ecs.StableName;

/**
 * Puts other definitions in force. It holds all of them, so it means the same after any restore.
 *
 * @param era that of the {@link DefinitionHistory} when it was sent. A load with other files outdates one that waits in the save.
 */
@Message
@StableName("dev.covey.definitions.Reload")
public record Reload(ActiveDefinitions definitions, int era) {}
