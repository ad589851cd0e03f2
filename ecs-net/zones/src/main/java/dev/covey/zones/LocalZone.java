package dev.covey.zones;

import dev.covey.ecs.Resource;

/**
 * The zone that an app is, for systems that all zones share.
 *
 * @param name the name that its {@link ZonePlugin} was given
 */
@Resource
public record LocalZone(String name) {}
