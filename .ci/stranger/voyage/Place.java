package game;

import dev.covey.ecs.Component;

@Component
record Place(int x, Bearing bearing) {}
