package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Requires;
import java.util.EnumSet;

/** Someone who walks at a pace, in units a second, and knows how to gather some goods. */
@Component
@Requires({Task.class, Goal.class})
public record Settler(float pace, EnumSet<Good> gathers) {}
