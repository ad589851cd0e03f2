package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * Hides an entity and its descendants from each player who is not a {@link TeamMember} of this team.
 *
 * @param team the team's name
 */
@Component
public record TeamOnly(String team) {}
