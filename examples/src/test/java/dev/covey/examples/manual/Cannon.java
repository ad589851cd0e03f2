package dev.covey.examples.manual;

import dev.covey.ecs.Component;
import dev.covey.ecs.Timer;

@Component
record Cannon(Timer reload) {}
