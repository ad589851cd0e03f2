package game;

import dev.covey.ecs.Component;
import org.eclipse.collections.api.list.primitive.ImmutableIntList;

@Component
record Hull(int planks, ImmutableIntList leaks) {}
