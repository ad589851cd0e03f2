package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.spi.SystemSpec;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A system, a group of them or a set, with its place in a schedule. It is a value: each method returns a new one. Without
 * constraints, systems behave as if they ran in the order in which they were added.
 */
public final class SystemConfig {
    private final Subject subject;
    private final List<Rule> rules;

    SystemConfig(Subject subject, List<Rule> rules) {
        this.subject = subject;
        this.rules = rules;
    }

    /** Wraps a generated system. Games call the generated {@code XSystems} classes instead. */
    public static SystemConfig of(SystemSpec spec) {
        return new SystemConfig(new Single(spec.name(), spec), List.of());
    }

    /** Runs this before a system, or each system of a group, that is in the same schedule. */
    public SystemConfig before(SystemConfig later) {
        return with(later.labels().map(label -> new Order(true, label)));
    }

    /** Runs this before the systems of a set. */
    public SystemConfig before(SystemSet later) {
        return before(Systems.set(later));
    }

    /** Runs this after a system, or each system of a group, that is in the same schedule. It sees their commands applied. */
    public SystemConfig after(SystemConfig earlier) {
        return with(earlier.labels().map(label -> new Order(false, label)));
    }

    /** Runs this after the systems of a set. It sees their commands applied. */
    public SystemConfig after(SystemSet earlier) {
        return after(Systems.set(earlier));
    }

    /** Makes each member of this group run after the one before. */
    public SystemConfig chain() {
        return subject instanceof Group group ? new SystemConfig(new Group(group.members(), true), rules) : this;
    }

    /** Puts this in a set. */
    public SystemConfig inSet(SystemSet set) {
        return with(Stream.of(new Membership(Objects.requireNonNull(set, "set"))));
    }

    /** Skips this unless a condition holds. It is tested once per run of the schedule, just before the first system. */
    public SystemConfig runIf(Condition condition) {
        return with(Stream.of(new Guarded(Objects.requireNonNull(condition, "condition"))));
    }

    /** Gives a system another stable name, so that one schedule can have it twice. */
    public SystemConfig named(String name) {
        return new SystemConfig(
                new Single(
                        Objects.requireNonNull(name, "name"), single("be named").spec()),
                rules);
    }

    Subject subject() {
        return subject;
    }

    List<Rule> rules() {
        return rules;
    }

    Single single(String purpose) {
        if (subject instanceof Single single) {
            return single;
        }
        throw new ConfigurationException(
                "Only a single system can " + purpose + ", and " + this + " is a group or set.");
    }

    /** Returns the names of the systems and the labels of the sets that this stands for. */
    Stream<Object> labels() {
        if (subject instanceof Group group) {
            return group.members().stream().flatMap(SystemConfig::labels);
        }
        return Stream.of(subject instanceof Single single ? single.name() : ((OfSet) subject).set());
    }

    @Override
    public String toString() {
        return labels().map(Object::toString).collect(Collectors.joining(", "));
    }

    private SystemConfig with(Stream<Rule> more) {
        return new SystemConfig(subject, Stream.concat(rules.stream(), more).toList());
    }

    sealed interface Subject {}

    record Single(String name, SystemSpec spec) implements Subject {}

    record Group(List<SystemConfig> members, boolean chained) implements Subject {}

    record OfSet(SystemSet set) implements Subject {}

    sealed interface Rule {}

    record Order(boolean before, Object label) implements Rule {}

    record Membership(SystemSet set) implements Rule {}

    record Guarded(Condition condition) implements Rule {}
}
