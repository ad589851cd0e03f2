package dev.covey.zones.internal.gateway;

import java.util.List;

/**
 * Where another zone is. It has an address in each list for each of its nodes.
 *
 * @param gateways where its gateway listens
 * @param servers where its players connect
 */
public record Neighbour(String name, List<String> gateways, List<String> servers) {}
