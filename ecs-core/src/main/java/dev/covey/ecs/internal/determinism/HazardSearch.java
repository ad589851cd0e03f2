package dev.covey.ecs.internal.determinism;

import dev.covey.ecs.App;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.hazard.HazardScan;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.platform.Platform;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.SystemSpec;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Searches the apps of one check for hazards. They mostly have the same code, which is then searched once. */
public final class HazardSearch {
    private final List<String> trusted;
    private final Set<Object> searched = new HashSet<>();

    public HazardSearch(List<String> trusted) {
        if (!Platform.isJvm()) {
            throw new UnsupportedOperationException(
                    "The determinism check reads class files, which only a JVM has. Run it in the game's tests.");
        }
        this.trusted = trusted;
    }

    /** Returns the hazards of an app, or none if it has only code and types that were searched before. */
    public List<String> findNew(App app) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        // The names of the systems that are made from lambdas tell the search which lambdas are the simulation's.
        Stream<SystemSpec> specs = access.simulation()
                .flatMap(ScheduleRunner::steps)
                .map(step -> step.system().spec());
        List<Object> code = Stream.concat(specs, access.simulationCode()).toList();
        List<Class<?>> types = storedTypes(access.state());
        Stream<Object> identities = code.stream()
                .map(each -> each instanceof SystemSpec spec
                        ? Objects.requireNonNullElse(spec.method(), spec.name())
                        : each.getClass());
        boolean hasNew =
                searched.addAll(Stream.concat(identities, types.stream()).toList());
        return hasNew ? HazardScan.run(code, types, trusted) : List.of();
    }

    private static List<Class<?>> storedTypes(WorldState state) {
        return state.typesInUse()
                .<Class<?>>map(DataType::javaClass)
                .sorted(Comparator.comparing(Class::getName))
                .toList();
    }
}
