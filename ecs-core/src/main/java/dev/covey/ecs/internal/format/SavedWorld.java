package dev.covey.ecs.internal.format;

import dev.covey.ecs.internal.snapshot.WorldImage;
import java.util.SortedMap;

/**
 * A save as it was read. Types that differ from the game's are still foreign, and relationships are not linked yet.
 *
 * @param siblingOrders for each relationship, the slots of its sources in list order
 */
public record SavedWorld(WorldImage image, SortedMap<String, int[]> siblingOrders) {}
