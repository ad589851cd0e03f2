package dev.covey.ecs.internal.system;

import dev.covey.ecs.Condition;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.SystemSet;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.parameter.BoundQuery;
import dev.covey.ecs.spi.Parameter;
import dev.covey.ecs.spi.SystemCall;
import dev.covey.ecs.spi.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a {@link SystemConfig} is: a system, a group or a set, with the rules that were put on it in the order given. */
public final class SystemTree implements SystemConfig {
    private final Subject subject;

    private final List<Rule> rules;

    private SystemTree(Subject subject, List<Rule> rules) {
        this.subject = subject;
        this.rules = rules;
    }

    public static SystemTree of(SystemConfig config) {
        return (SystemTree) config;
    }

    public static SystemTree ofSystem(SystemSpec spec) {
        return new SystemTree(new Single(spec.name(), spec, false), List.of());
    }

    public static SystemTree ofLambda(String name, Consumer<World> system) {
        List<Parameter> world = List.of(Parameter.of(Parameter.Role.WORLD, "world", World.class));
        return ofSystem(new SystemSpec(name, null, false, null, null, world, new LambdaBody(system)));
    }

    public static SystemTree ofGroup(List<SystemConfig> members) {
        List<SystemTree> trees = new ArrayList<>();
        for (SystemConfig member : members) {
            trees.add(of(member));
        }
        return new SystemTree(new Group(trees, Chaining.NONE), List.of());
    }

    public static SystemTree ofSet(SystemSet set) {
        return new SystemTree(new OfSet(Objects.requireNonNull(set, "set")), List.of());
    }

    @Override
    public SystemConfig before(SystemConfig later) {
        return ordered(true, later, true);
    }

    @Override
    public SystemConfig before(SystemSet later) {
        return before(ofSet(later));
    }

    @Override
    public SystemConfig after(SystemConfig earlier) {
        return ordered(false, earlier, true);
    }

    @Override
    public SystemConfig after(SystemSet earlier) {
        return after(ofSet(earlier));
    }

    @Override
    public SystemConfig chain() {
        return chained(Chaining.WITH_BARRIERS);
    }

    @Override
    public SystemConfig beforeWithoutBarrier(SystemConfig later) {
        return ordered(true, later, false);
    }

    @Override
    public SystemConfig beforeWithoutBarrier(SystemSet later) {
        return beforeWithoutBarrier(ofSet(later));
    }

    @Override
    public SystemConfig afterWithoutBarrier(SystemConfig earlier) {
        return ordered(false, earlier, false);
    }

    @Override
    public SystemConfig afterWithoutBarrier(SystemSet earlier) {
        return afterWithoutBarrier(ofSet(earlier));
    }

    @Override
    public SystemConfig chainWithoutBarriers() {
        return chained(Chaining.WITHOUT_BARRIERS);
    }

    @Override
    public SystemConfig inSet(SystemSet set) {
        return with(Stream.of(new Membership(Objects.requireNonNull(set, "set"))));
    }

    @Override
    public SystemConfig runIf(Condition condition) {
        return with(Stream.of(new Guarded((RunCondition) Objects.requireNonNull(condition, "condition"))));
    }

    @Override
    public SystemConfig named(String name) {
        Single single = single("be named");
        return new SystemTree(
                new Single(Objects.requireNonNull(name, "name"), single.spec(), single.parallel()), rules);
    }

    @Override
    public SystemTree parallel() {
        if (subject instanceof Group group) {
            return new SystemTree(
                    new Group(group.members().stream().map(SystemTree::parallel).toList(), group.chaining()), rules);
        }
        Single single = single("ask for more threads");
        return new SystemTree(new Single(single.name(), single.spec(), true), rules);
    }

    /** Returns whether it is a static method under no rule, which keeps nothing from one run to the next. */
    boolean isStateless() {
        if (!(subject instanceof Single single) || !rules.isEmpty()) {
            return false;
        }
        SystemSpec spec = single.spec();
        return spec.method() != null && spec.method().isStatic() && !keepsState(spec);
    }

    static boolean keepsState(SystemSpec spec) {
        return (spec.rows() != null && spec.rows().watchesChanges())
                || spec.parameters().stream().anyMatch(SystemTree::keepsState);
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
    List<Object> labels() {
        if (subject instanceof Group group) {
            List<Object> labels = new ArrayList<>();
            for (SystemTree member : group.members()) {
                labels.addAll(member.labels());
            }
            return labels;
        }
        return List.of(subject instanceof Single single ? single.name() : ((OfSet) subject).set());
    }

    @Override
    public String toString() {
        return labels().stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    private static boolean keepsState(Parameter parameter) {
        return switch (parameter.role()) {
            case LOCAL, MESSAGE_READER, REMOVED_COMPONENTS -> true;
            case QUERY ->
                BoundQuery.bindingOf(parameter.type())
                        .spec()
                        .filteredBy(parameter.filters())
                        .watchesChanges();
            case BUILT_QUERY -> parameter.filters().watchesChanges();
            default -> false;
        };
    }

    private SystemConfig ordered(boolean before, SystemConfig other, boolean barrier) {
        return with(of(other).labels().stream().map(label -> new Order(before, label, barrier)));
    }

    private SystemConfig chained(Chaining chaining) {
        return subject instanceof Group group ? new SystemTree(new Group(group.members(), chaining), rules) : this;
    }

    private SystemConfig with(Stream<Rule> more) {
        return new SystemTree(subject, Stream.concat(rules.stream(), more).toList());
    }

    sealed interface Subject {}

    record Single(String name, SystemSpec spec, boolean parallel) implements Subject {}

    record Group(List<SystemTree> members, Chaining chaining) implements Subject {}

    enum Chaining {
        NONE,
        WITH_BARRIERS,
        WITHOUT_BARRIERS
    }

    record OfSet(SystemSet set) implements Subject {}

    sealed interface Rule {}

    record Order(boolean before, Object label, boolean barrier) implements Rule {}

    record Membership(SystemSet set) implements Rule {}

    record Guarded(RunCondition condition) implements Rule {}

    private record LambdaBody(Consumer<World> code) implements SystemSpec.Adapter {
        @Override
        public void run(SystemCall call) {
            code.accept((World) call.argument(0));
        }
    }
}
