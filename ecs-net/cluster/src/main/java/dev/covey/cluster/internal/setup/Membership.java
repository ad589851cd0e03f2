package dev.covey.cluster.internal.setup;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import java.util.List;
import java.util.stream.IntStream;

/** All members of a cluster, and which of them this node is. */
public record Membership(List<Member> all, Member self) {
    public static final int MAX_MEMBERS = 9;
    public static final Membership ALONE = new Membership(List.of(Member.ALONE), Member.ALONE);

    public static Membership parse(List<String> addresses, int self) {
        requireCount(addresses.size());
        List<Member> all = IntStream.range(0, addresses.size())
                .mapToObj(id -> Member.parse(id, addresses.get(id)))
                .toList();
        for (Member member : all) {
            for (Member earlier : all.subList(0, member.id())) {
                if (member.overlaps(earlier)) {
                    throw new ConfigurationException("The ports of " + earlier + " and " + member
                            + " overlap. Each takes " + Member.PORTS + " in a row.");
                }
            }
        }
        return new Membership(all, all.get(Ranges.within("member", self, 0, all.size() - 1)));
    }

    public static void requireCount(int members) {
        if (members < 1 || members % 2 == 0 || members > MAX_MEMBERS) {
            throw new ConfigurationException("A cluster has an odd number of members, up to " + MAX_MEMBERS + ", not "
                    + members + ". Three outlive the loss of one, and five of two.");
        }
    }

    public List<Member> others() {
        return all.stream().filter(member -> !member.equals(self)).toList();
    }

    public int majority() {
        return all.size() / 2 + 1;
    }

    public boolean isAlone() {
        return all.size() == 1;
    }
}
