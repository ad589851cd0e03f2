package dev.covey.net;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Inside;
import dev.covey.net.Things.Spot;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who sees what, worked out from the server's world in the plainest way. The marker of the entities that see is {@link Flag}. */
record SightModel(World world, float radius, boolean sharedByTeams) {
    /** Returns whether a client may see an entity, whether or not that has anything to send. */
    boolean isVisible(Entity entity, int client) {
        return holdsUpward(entity, client, new HashSet<>(), each -> admits(each, client) && isNear(each, client));
    }

    boolean owns(int client, Entity entity) {
        return world.find(entity, Owner.class).equals(Optional.of(new Owner(client)));
    }

    private boolean holdsUpward(Entity entity, int client, Set<Entity> met, Predicate<Entity> rule) {
        if (owns(client, entity) || !met.add(entity)) {
            return true;
        }
        return rule.test(entity)
                && Stream.of(ChildOf.class, Inside.class)
                        .flatMap(type -> world.relations(type).target(entity).stream())
                        .allMatch(parent -> holdsUpward(parent, client, met, rule));
    }

    private boolean admits(Entity entity, int client) {
        return world.find(entity, Visibility.class).stream().allMatch(rule -> rule.admits(client))
                && world.find(entity, TeamOnly.class).stream().allMatch(rule -> isInTeam(client, rule.team()))
                && world.find(entity, InRoom.class).stream()
                        .allMatch(rule -> given(client, RoomMember.class)
                                .anyMatch(member -> !Collections.disjoint(member.rooms(), rule.rooms())));
    }

    private boolean isNear(Entity entity, int client) {
        return radius == 0
                || !world.has(entity, Spot.class)
                || world.entities().stream().anyMatch(eye -> reaches(eye, entity) && seesFor(eye, client));
    }

    private boolean reaches(Entity eye, Entity entity) {
        if (!world.has(eye, Flag.class) || !world.has(eye, Spot.class) || world.has(eye, Disabled.class)) {
            return false;
        }
        float x = world.get(entity, Spot.class).x() - world.get(eye, Spot.class).x();
        float y = world.get(entity, Spot.class).y() - world.get(eye, Spot.class).y();
        return x * x + y * y <= radius * radius;
    }

    private boolean seesFor(Entity eye, int client) {
        Stream<TeamMember> teams = world.has(eye, TeamMember.class)
                ? Stream.of(world.get(eye, TeamMember.class))
                : world.find(eye, Owner.class).stream().flatMap(owner -> given(owner.client(), TeamMember.class));
        return owns(client, eye)
                || (sharedByTeams
                        && teams.anyMatch(member -> isInTeam(client, member.team()))
                        && holdsUpward(eye, client, new HashSet<>(), each -> admits(each, client)));
    }

    private boolean isInTeam(int client, String team) {
        return given(client, TeamMember.class).anyMatch(new TeamMember(team)::equals);
    }

    private <C> Stream<C> given(int client, Class<C> membership) {
        return world.entities().stream()
                .filter(entity -> owns(client, entity) && !world.has(entity, Disabled.class))
                .flatMap(entity -> world.find(entity, membership).stream());
    }
}
