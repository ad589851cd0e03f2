package dev.covey.net.internal.server.capture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rooms and teams that the world names. They are derived from its components, so they follow a restore or load. */
public final class Groups {
    private final Map<Group.Name, Group> byName = new HashMap<>();
    private final Map<Integer, Set<Group>> teamsByPlayer = new HashMap<>();
    private final Map<Integer, Set<Group>> changedByPlayer = new HashMap<>();
    private final List<Group> perhapsUnused = new ArrayList<>();

    /** Returns the groups that a player has joined or left in this revision. */
    public Set<Group> changedFor(int player) {
        return changedByPlayer.isEmpty() ? Set.of() : changedByPlayer.getOrDefault(player, Set.of());
    }

    /** Returns the teams for which an entity sees: its own, or else its owner's. */
    public Collection<Group> teamsOf(CapturedEntity viewpoint) {
        if (viewpoint.teamMember == null) {
            return teamsByPlayer.getOrDefault(viewpoint.owner, Set.of());
        }
        Group team = byName.get(new Group.Name(true, viewpoint.teamMember.team()));
        return team == null ? Set.of() : Set.of(team);
    }

    Group team(String name) {
        return byName.computeIfAbsent(new Group.Name(true, name), Group::new);
    }

    List<Group> rooms(Set<String> names) {
        return names.stream()
                .map(name -> byName.computeIfAbsent(new Group.Name(false, name), Group::new))
                .toList();
    }

    void beginRevision() {
        changedByPlayer.clear();
        for (Group group : perhapsUnused) {
            if (group.members.isEmpty() && group.restricted.isEmpty()) {
                byName.remove(group.name);
            }
        }
        perhapsUnused.clear();
    }

    void restrict(CapturedEntity captured, @Nullable Restriction restriction) {
        if (captured.restriction != null) {
            captured.restriction.forEachGroup(group -> {
                group.restricted.remove(captured);
                perhapsUnused.add(group);
            });
        }
        if (restriction != null) {
            restriction.forEachGroup(group -> group.restricted.add(captured));
        }
        captured.restriction = restriction;
    }

    /** Replaces what an entity makes its owner a member of. */
    void enrol(CapturedEntity captured, @Nullable Membership membership) {
        // Joining comes first, so that staying in a group is no change.
        if (membership != null) {
            membership.groups().forEach(group -> join(membership.player(), group));
        }
        Membership former = captured.membership;
        if (former != null) {
            former.groups().forEach(group -> leave(former.player(), group));
        }
        captured.membership = membership;
    }

    private void join(int player, Group group) {
        if (group.members.merge(player, 1, Integer::sum) == 1) {
            noteChange(player, group);
            if (group.name.isTeam()) {
                teamsByPlayer
                        .computeIfAbsent(player, first -> new LinkedHashSet<>())
                        .add(group);
            }
        }
    }

    private void leave(int player, Group group) {
        if (group.members.merge(player, -1, Integer::sum) == 0) {
            group.members.remove(player);
            noteChange(player, group);
            perhapsUnused.add(group);
            teamsByPlayer.computeIfPresent(
                    player, (same, teams) -> teams.remove(group) && teams.isEmpty() ? null : teams);
        }
    }

    private void noteChange(int player, Group group) {
        changedByPlayer.computeIfAbsent(player, first -> new LinkedHashSet<>()).add(group);
    }

    record Membership(int player, List<Group> groups) {}
}
