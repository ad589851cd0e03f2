package dev.covey.net.internal.server.capture;

import dev.covey.net.Visibility;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an entity's own components say about who sees it. A client must pass each part that is there. */
record Restriction(
        @Nullable Visibility visibility,
        @Nullable List<Group> rooms,
        @Nullable Group team) {
    boolean admits(int client) {
        if ((visibility != null && !visibility.admits(client)) || (team != null && !team.members.containsKey(client))) {
            return false;
        }
        for (int i = 0; rooms != null && i < rooms.size(); i++) {
            if (rooms.get(i).members.containsKey(client)) {
                return true;
            }
        }
        return rooms == null;
    }

    void forEachGroup(Consumer<Group> action) {
        if (rooms != null) {
            rooms.forEach(action);
        }
        if (team != null) {
            action.accept(team);
        }
    }
}
