package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * Puts an entity's {@link Owner} in a team, unless the entity is disabled. The player then sees what is {@link TeamOnly}, and
 * {@linkplain Interest#sharedByTeams may} see what the team does.
 *
 * @param team the team's name
 */
@Component
public record TeamMember(String team) {}
