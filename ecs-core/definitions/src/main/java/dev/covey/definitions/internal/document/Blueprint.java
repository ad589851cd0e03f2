package dev.covey.definitions.internal.document;

import dev.covey.definitions.FromDefinition;
import dev.covey.definitions.internal.value.PairValues;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.save.SceneParts;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A definition with nothing left to look up. An entity inside a value stands for a place, as in {@link SceneParts}.
 *
 * @param isScene whether it lists its roots, or else is one
 * @param members its entities; siblings are in order, and in one that was read a parent comes before its children
 * @param outsiders how the text names each entity outside it
 * @param linkOrders by relationship, the sources that are not simply attached by place
 */
public record Blueprint(
        String name,
        boolean isScene,
        List<Member> members,
        List<String> outsiders,
        Map<TypeHandle<?>, List<Integer>> linkOrders) {

    public static final int NO_PARENT = -1;

    /** Returns what a member's {@link FromDefinition} says. */
    public String tagOf(Member member) {
        return member.path().isEmpty() ? name : name + "/" + member.path();
    }

    /** Returns the names of the entities that a game has to supply. */
    public List<String> outsiderNames() {
        return outsiders.stream().flatMap(text -> suppliedName(text).stream()).collect(Collectors.toList());
    }

    /** Returns it as a scene, in which each entity has a {@link FromDefinition} if it is {@code tagged}. */
    public SceneParts toParts(boolean tagged) {
        List<List<Object>> all = new ArrayList<>();
        Entity copy = SceneParts.entityAt(placeOfCopy());
        for (Member member : members) {
            List<Object> values = new ArrayList<>();
            member.components().forEach((type, held) -> values.addAll(PairValues.valuesIn(type, held)));
            if (member.parent() != NO_PARENT) {
                values.add(new ChildOf(SceneParts.entityAt(member.parent())));
            }
            if (tagged && !member.hasOwnTag()) {
                values.add(new FromDefinition(tagOf(member)));
                if (!member.path().isEmpty()) {
                    values.add(new CopyMember(copy, SceneParts.entityAt(all.size())));
                }
            }
            all.add(values);
        }
        return new SceneParts(
                all, outsiders.stream().map(Blueprint::suppliedName).collect(Collectors.toList()), linkOrders);
    }

    // The member that stands for a copy. The others name it, so it is a simulated one if there is any.
    private int placeOfCopy() {
        return IntStream.range(0, members.size())
                .filter(place -> !members.get(place).has(TransientEntity.class)
                        && !members.get(place).hasOwnTag())
                .findFirst()
                .orElse(0);
    }

    private static Optional<String> suppliedName(String text) {
        return text.startsWith(Keywords.DEAD)
                ? Optional.empty()
                : Optional.of(text.substring(Keywords.OUTSIDE.length()));
    }

    static <V> SortedMap<TypeHandle<?>, V> byTypeName() {
        return new TreeMap<>(Comparator.comparing(handle -> handle.type().name()));
    }

    /**
     * One entity.
     *
     * @param path the names that lead to it, which is empty for the root of a prefab
     * @param parent the place of the member that it is listed under
     * @param components its values and {@link PairValues} by stable name, without the link to that parent
     */
    public record Member(String path, int parent, Map<TypeHandle<?>, Object> components) {
        /** Returns whether the text gives it a {@link FromDefinition}, so that it follows that other definition. */
        public boolean hasOwnTag() {
            return has(FromDefinition.class);
        }

        private boolean has(Class<?> component) {
            return components.keySet().stream().anyMatch(type -> type.isOf(component));
        }
    }
}
