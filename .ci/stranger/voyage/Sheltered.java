package game;

import dev.covey.ecs.Component;

@Component
record Sheltered() {}
