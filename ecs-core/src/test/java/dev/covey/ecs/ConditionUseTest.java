package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Score;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A condition that reports an occurrence is used up only when it lets its systems run. */
class ConditionUseTest {
    enum Mode {
        MENU,
        PLAY
    }

    enum Step implements SystemSet {
        RULES
    }

    @GameSystem
    static boolean anyPing(MessageReader<Ping> pings) {
        boolean any = !pings.isEmpty();
        pings.clear();
        return any;
    }

    static Stream<Arguments> arrangements() {
        Condition playing = Conditions.inState(Mode.PLAY);
        Map<String, Condition> occurrences = Map.of(
                "runOnce", Conditions.runOnce(),
                "resourceChanged", Conditions.resourceChanged(Score.class),
                "onMessage", Conditions.onMessage(Ping.class),
                "a method", ConditionUseTestSystems.anyPing());
        Map<String, BiFunction<SystemConfig, Condition, SystemConfig>> places = Map.of(
                "after", (system, once) -> system.runIf(playing).runIf(once),
                "before", (system, once) -> system.runIf(once).runIf(playing),
                "inside a group",
                        (system, once) -> Systems.group(new Log().system("other"), system.runIf(once))
                                .runIf(playing),
                "inside a set",
                        (system, once) -> Systems.group(
                                system.runIf(once).inSet(Step.RULES),
                                Systems.set(Step.RULES).runIf(playing)),
                "second in and", (system, once) -> system.runIf(playing.and(once)),
                "first in and", (system, once) -> system.runIf(once.and(playing)));
        return occurrences.entrySet().stream()
                .flatMap(once -> places.entrySet().stream()
                        .filter(place -> !(once.getKey().equals("a method")
                                && place.getKey().equals("first in and")))
                        .map(place ->
                                Arguments.of(once.getKey() + " " + place.getKey(), once.getValue(), place.getValue())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("arrangements")
    void waitsWhileAnotherConditionIsFalse(
            String name, Condition once, BiFunction<SystemConfig, Condition, SystemConfig> place) {
        Log log = new Log();
        App app = new App()
                .initState(Mode.MENU)
                .insertResource(new Score(1))
                .addSystems(Schedules.FIXED_UPDATE, place.apply(log.system("ran"), once));
        app.send(new Ping(1));
        app.tick();
        app.tick();
        assertThat(log.take()).isEmpty();

        app.world().nextState(Mode.class).set(Mode.PLAY);
        app.tick();
        assertThat(log.take()).containsExactly("ran");
        app.tick();
        assertThat(log.take()).isEmpty();
    }

    @Test
    void aNegatedOccurrenceHoldsBackOneRun() {
        Log log = new Log();
        App app = new App()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        log.system("quiet").runIf(Conditions.not(Conditions.onMessage(Ping.class))));
        app.send(new Ping(1));
        app.tick();
        assertThat(log.take()).isEmpty();
        app.tick();
        assertThat(log.take()).containsExactly("quiet");
    }

    @Test
    void aGroupsOccurrenceIsUsedUpWhateverItsMembersDecide() {
        Log log = new Log();
        App app = new App()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.group(log.system("never").runIf(Conditions.everyTicks(99)), log.system("once"))
                                .runIf(Conditions.runOnce()));
        app.tick();
        app.tick();
        assertThat(log.take()).containsExactly("once");
    }
}
