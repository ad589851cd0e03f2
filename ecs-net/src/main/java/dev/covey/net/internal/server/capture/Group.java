package dev.covey.net.internal.server.capture;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A room or a team: the players in it, and the entities that only they see. */
public final class Group {
    final Name name;

    /** For each player, how many of its entities make it a member. */
    final Map<Integer, Integer> members = new HashMap<>();

    final Set<CapturedEntity> restricted = new LinkedHashSet<>();

    Group(Name name) {
        this.name = name;
    }

    public Set<Integer> members() {
        return members.keySet();
    }

    /** Returns the entities that it takes membership to see. */
    public Set<CapturedEntity> restricted() {
        return restricted;
    }

    record Name(boolean isTeam, String text) {}
}
