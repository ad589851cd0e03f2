package dev.covey.ecs.internal.hazard;

import dev.covey.ecs.spi.SystemSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Searches the class files of a simulation for hazards. */
public final class HazardScan {
    private final HazardList list = new HazardList();
    private final Flow flow = new Flow();
    private final EntryPoints entries;
    private final TypeFacts types;
    private final FieldFlow fields;
    private final CallResolver calls;
    private final Findings findings;

    private HazardScan(List<Object> code, List<Class<?>> storedTypes, Collection<String> trusted) {
        List<Class<?>> roots = Stream.concat(code.stream().flatMap(HazardScan::classesOf), storedTypes.stream())
                .distinct()
                .toList();
        ClassFiles classes = new ClassFiles(list, roots);
        GameIndex index = new GameIndex(
                classes,
                roots.stream()
                        .filter(type -> !classes.isClosed(Type.getInternalName(type)))
                        .toList());
        Suppressions suppressions = new Suppressions(classes, trusted);
        entries = new EntryPoints(classes, suppressions, code, storedTypes);
        types = new TypeFacts(classes, list);
        fields = new FieldFlow(classes, index, list, flow, suppressions, entries.storedRecords());
        calls = new CallResolver(classes, index, list, flow, types);
        findings = new Findings(classes, list, flow, fields, suppressions);
    }

    /**
     * Returns a description of each hazard, with its fix and the chain of calls to it.
     *
     * @param code the {@link SystemSpec}s and functional objects that the simulation runs
     * @param storedTypes the types of its components, resources and messages
     * @param trusted the qualified names of packages, classes and members that are left out
     */
    public static List<String> run(List<Object> code, List<Class<?>> storedTypes, Collection<String> trusted) {
        return new HazardScan(code, storedTypes, trusted).run();
    }

    private static Stream<Class<?>> classesOf(Object code) {
        if (code instanceof SystemSpec spec) {
            return Stream.ofNullable(spec.method()).flatMap(method -> Stream.of(method.owner(), method.receiver()));
        }
        return Stream.of(code.getClass().getNestHost());
    }

    private List<String> run() {
        Map<EntryPoints.Entry, Activation> activations = new LinkedHashMap<>();
        entries.all().forEach(entry -> activations.put(entry, flow.activate(entry.code(), Activation.UNLIMITED)));
        flow.solve(new MethodInterpreter(flow, types, fields, calls)::interpret);
        List<String> found = new ArrayList<>();
        activations.forEach((entry, activation) -> {
            Collection<Step> steps = entry.lambda() == null
                    ? activation.steps.values()
                    : Stream.ofNullable(activation.steps.get(entry.lambda())).toList();
            if (entry.code().asCall().isConstructor()) {
                steps.stream().filter(this::storesHashOrder).forEach(step -> step.report(list.advice("storedOrder")));
            }
            findings.from(steps).forEach(finding -> found.add("In " + entry.label() + ": " + finding));
        });
        return found;
    }

    private boolean storesHashOrder(Step step) {
        return step.stored.all(Origin.Made.class).anyMatch(made -> made.order() == Origin.Order.HASH);
    }
}
