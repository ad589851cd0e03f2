package dev.covey.cluster.internal.node;

import dev.covey.cluster.internal.member.MemberReport;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.world.Check;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds this node's digests against the other members'. Each node judges only itself, and yields only to a majority. */
final class DigestVote {
    private final NodeSettings settings;
    private long lastCompared = -1;
    private long lastDisputed = -1;
    private boolean wasUndecided;
    private volatile long compared;
    private volatile long disputed;

    DigestVote(NodeSettings settings) {
        this.settings = settings;
    }

    long compared() {
        return compared;
    }

    long disputed() {
        return disputed;
    }

    /** Returns the checks at which a majority has a world differently. Both lists have the newest first. */
    List<Defeat> count(List<Check> checks, Map<Member, MemberReport> reports) {
        List<Defeat> defeats = new ArrayList<>();
        for (int i = checks.size() - 1; i >= 0; i--) {
            count(checks.get(i), reports).ifPresent(defeat -> defeats.add(0, defeat));
        }
        return defeats;
    }

    private Optional<Defeat> count(Check check, Map<Member, MemberReport> reports) {
        int majority = settings.members().majority();
        boolean isAgreed = true;
        for (Map.Entry<String, Long> own : check.digests().entrySet()) {
            Map<Long, List<Member>> votes = votes(check, own.getKey(), reports);
            boolean hasMajority = votes.getOrDefault(own.getValue(), List.of()).size() + 1 >= majority;
            isAgreed &= hasMajority;
            votes.remove(own.getValue());
            for (List<Member> dissenters : votes.values()) {
                noteDispute(check, own.getKey(), dissenters, hasMajority);
                if (dissenters.size() >= majority) {
                    return Optional.of(new Defeat(check, own.getKey(), dissenters));
                }
            }
        }
        if (isAgreed && check.position() > lastCompared) {
            lastCompared = check.position();
            compared = compared() + 1;
            wasUndecided = false;
        }
        return Optional.empty();
    }

    private void noteDispute(Check check, String world, List<Member> dissenters, boolean hasMajority) {
        if (check.position() > lastDisputed) {
            lastDisputed = check.position();
            disputed = disputed() + 1;
            if (!hasMajority && !wasUndecided) {
                wasUndecided = true;
                settings.log("The world " + world + " differs from that of " + dissenters
                        + ". Whoever a majority of the members disagrees with will stop.");
            }
        }
    }

    private static Map<Long, List<Member>> votes(Check check, String world, Map<Member, MemberReport> reports) {
        Map<Long, List<Member>> votes = new HashMap<>();
        reports.forEach((member, report) -> {
            Long digest =
                    report.digests().getOrDefault(check.position(), Map.of()).get(world);
            if (digest != null) {
                votes.computeIfAbsent(digest, unused -> new ArrayList<>()).add(member);
            }
        });
        return votes;
    }

    /** A check at which these members agree with each other on a world, and not with this node. */
    record Defeat(Check check, String world, List<Member> majority) {}
}
