package dev.covey.net.internal.server.capture;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.World;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.InRoom;
import dev.covey.net.KeepWhenHidden;
import dev.covey.net.Owner;
import dev.covey.net.Predicted;
import dev.covey.net.Priority;
import dev.covey.net.RoomMember;
import dev.covey.net.TeamMember;
import dev.covey.net.TeamOnly;
import dev.covey.net.Visibility;
import dev.covey.net.internal.protocol.Owners;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the components that say who gets an entity, and how soon. */
final class DeliveryRules {
    private final CapturedEntities entities;
    private final TypeWatch owners;
    private final TypeWatch predicted;
    private final TypeWatch priorities;
    private final TypeWatch visibilities;
    private final TypeWatch inRooms;
    private final TypeWatch teamOnlies;
    private final TypeWatch roomMembers;
    private final TypeWatch teamMembers;
    private final TypeWatch kept;
    private final TypeWatch disabled;
    // Only a server with a radius has these two.
    private final @Nullable TypeWatch positions;
    private final @Nullable TypeWatch viewpoints;
    private final Set<CapturedEntity> withVisibility = new HashSet<>();

    DeliveryRules(
            TypeWatches watches,
            CapturedEntities entities,
            @Nullable TypeHandle<?> position,
            @Nullable TypeHandle<?> viewpoint) {
        this.entities = entities;
        owners = watches.watch(
                World.handleOf(Owner.class),
                (key, block, row) -> entities.touch(key).claimant = ((int[]) block.array(0))[row]);
        predicted = watches.watch(World.handleOf(Predicted.class));
        priorities = watches.watch(
                World.handleOf(Priority.class),
                (key, block, row) -> entities.get(key).weight = ((float[]) block.array(0))[row]);
        visibilities = watch(watches, Visibility.class, (captured, value) -> captured.visibility = value);
        inRooms = watch(watches, InRoom.class, (captured, value) -> captured.inRoom = value);
        teamOnlies = watch(watches, TeamOnly.class, (captured, value) -> captured.teamOnly = value);
        roomMembers = watch(watches, RoomMember.class, (captured, value) -> captured.roomMember = value);
        teamMembers = watch(watches, TeamMember.class, (captured, value) -> captured.teamMember = value);
        kept = watches.watch(World.handleOf(KeepWhenHidden.class));
        disabled = watches.watch(World.handleOf(Disabled.class));
        positions = position == null ? null : watches.watch(position);
        viewpoints = viewpoint == null ? null : watches.watch(viewpoint);
    }

    /** Works out a touched entity's rules from the components that it has now. Its tracks are still the former ones. */
    void settle(CapturedEntity captured) {
        captured.claimant = owners.holds(captured) ? captured.claimant : Owners.NOBODY;
        captured.weight = priorities.holds(captured) ? captured.weight : 1;
        CapturedEntity source = sourceOf(captured);
        if (source != null) {
            captured.claimant = source.claimant;
        }
        captured.visibility = visibilities.holds(captured) ? captured.visibility : null;
        captured.inRoom = inRooms.holds(captured) ? captured.inRoom : null;
        captured.teamOnly = teamOnlies.holds(captured) ? captured.teamOnly : null;
        captured.roomMember = roomMembers.holds(captured) ? captured.roomMember : null;
        captured.teamMember = teamMembers.holds(captured) ? captured.teamMember : null;
        captured.kept = kept.holds(captured);

        boolean placed = positions != null && positions.holds(captured);
        if (settleRestriction(captured) || placed != captured.placed || captured.claimant != captured.owner) {
            entities.hierarchy.noteRules(captured.key);
        }
        captured.placed = placed;
        if (placed || captured.restriction != null) {
            entities.hierarchy.start();
        }
        entities.groups.enrol(captured, membershipOf(captured));
        if (isViewpoint(captured)) {
            entities.viewpoints.add(captured);
        } else {
            entities.viewpoints.remove(captured);
        }
    }

    boolean isPredicted(CapturedEntity captured) {
        CapturedEntity source = sourceOf(captured);
        return predicted.holds(source == null ? captured : source);
    }

    /** Returns whether any entity's {@link Visibility} names a client. */
    boolean names(int client) {
        return withVisibility.stream()
                .anyMatch(captured ->
                        Objects.requireNonNull(captured.visibility).clients().contains(client));
    }

    private @Nullable CapturedEntity sourceOf(CapturedEntity captured) {
        return captured.ends == null ? null : entities.find(captured.ends.source());
    }

    private <C> TypeWatch watch(TypeWatches watches, Class<C> type, BiConsumer<CapturedEntity, C> reader) {
        return watches.watch(
                World.handleOf(type),
                (key, block, row) -> reader.accept(entities.touch(key), type.cast(block.value(row))));
    }

    // Returns whether it has changed.
    private boolean settleRestriction(CapturedEntity captured) {
        Restriction restriction = null;
        if (captured.visibility != null || captured.inRoom != null || captured.teamOnly != null) {
            restriction = new Restriction(
                    captured.visibility,
                    captured.inRoom == null ? null : entities.groups.rooms(captured.inRoom.rooms()),
                    captured.teamOnly == null ? null : entities.groups.team(captured.teamOnly.team()));
        }
        if (Objects.equals(restriction, captured.restriction)) {
            return false;
        }
        entities.groups.restrict(captured, restriction);
        if (captured.visibility != null) {
            withVisibility.add(captured);
        } else {
            withVisibility.remove(captured);
        }
        return true;
    }

    private Groups.@Nullable Membership membershipOf(CapturedEntity captured) {
        if ((captured.roomMember == null && captured.teamMember == null)
                || captured.claimant < 0
                || disabled.holds(captured)) {
            return null;
        }
        List<Group> groups = new ArrayList<>();
        if (captured.roomMember != null) {
            groups.addAll(entities.groups.rooms(captured.roomMember.rooms()));
        }
        if (captured.teamMember != null) {
            groups.add(entities.groups.team(captured.teamMember.team()));
        }
        return new Groups.Membership(captured.claimant, groups);
    }

    private boolean isViewpoint(CapturedEntity captured) {
        return captured.placed
                && (captured.claimant >= 0 || captured.teamMember != null)
                && viewpoints != null
                && viewpoints.holds(captured)
                && !disabled.holds(captured);
    }
}
