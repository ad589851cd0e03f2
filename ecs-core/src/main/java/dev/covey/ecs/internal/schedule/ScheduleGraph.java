package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.error.ConfigurationException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The systems and sets of one schedule, and the constraints between them, as they were declared. */
public final class ScheduleGraph {
    private final String name;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Object, Span> labelled = new HashMap<>();
    private final List<Constraint> constraints = new ArrayList<>();

    public ScheduleGraph(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public boolean has(Object label) {
        return labelled.containsKey(label);
    }

    /** Adds a system, labelled by its name. */
    public Span addSystem(SystemRunner system) {
        Node node = newNode(system.name(), system);
        Span span = new Span(node, node);
        labelled.put(system.name(), span);
        return span;
    }

    public Span addGroup(String description) {
        Span span = new Span(newNode(description, null), newNode(description, null));
        span.start.successors.add(span.end);
        return span;
    }

    /** Returns the group with this label, which is made if need be. */
    public Span set(Object label) {
        return labelled.computeIfAbsent(label, unused -> addGroup("set " + label));
    }

    /** Orders a span before or after whatever has this label by the time the schedule is planned. */
    public void constrain(Span span, boolean before, Object label, boolean barrier) {
        constraints.add(new Constraint(span, before, label, barrier));
    }

    List<Node> nodes() {
        return nodes;
    }

    void resolveConstraints() {
        for (Constraint constraint : constraints) {
            if (!has(constraint.label())) {
                throw new ConfigurationException(constraint.span().start.description + " is ordered "
                        + (constraint.before() ? "before " : "after ") + constraint.label()
                        + ", which is not in schedule " + name
                        + ". Add it there, or drop the constraint: order does not reach across schedules.");
            }
        }
        for (Constraint constraint : constraints) {
            Span other = set(constraint.label());
            if (constraint.before()) {
                constraint.span().precede(other, constraint.barrier());
            } else {
                other.precede(constraint.span(), constraint.barrier());
            }
        }
        constraints.clear();
    }

    private Node newNode(String description, @Nullable SystemRunner system) {
        nodes.add(new Node(nodes.size(), description, system));
        return nodes.get(nodes.size() - 1);
    }

    /** A system, or a group of systems and groups. */
    public static final class Span {
        private final Node start;
        private final Node end;

        private Span(Node start, Node end) {
            this.start = start;
            this.end = end;
        }

        public void precede(Span later, boolean barrier) {
            end.successors.add(later.start);
            if (barrier) {
                end.successorsBehindBarrier.add(later.start);
            }
        }

        public void contain(Span member) {
            start.successors.add(member.start);
            member.end.successors.add(end);
            start.members.add(member.start);
        }

        public void addCondition(BoundCondition condition) {
            start.conditions.add(condition);
        }
    }

    /** A system, or the start or end of a group. */
    static final class Node {
        final int index;
        final String description;
        final @Nullable SystemRunner system;
        final List<Node> successors = new ArrayList<>();
        /** Those of the successors that have to see the commands up to here applied. */
        final List<Node> successorsBehindBarrier = new ArrayList<>();

        final List<Node> members = new ArrayList<>();
        final List<BoundCondition> conditions = new ArrayList<>();

        private Node(int index, String description, @Nullable SystemRunner system) {
            this.index = index;
            this.description = description;
            this.system = system;
        }
    }

    private record Constraint(Span span, boolean before, Object label, boolean barrier) {}
}
