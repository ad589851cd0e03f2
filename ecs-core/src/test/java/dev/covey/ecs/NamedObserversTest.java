package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamedObserversTest {
    private final List<String> heard = new ArrayList<>();
    private final App app = new App();
    private final World world = app.world();

    enum Mode {
        MENU,
        PLAYING
    }

    record Hit() implements Bubbling {}

    @Component
    @Transient
    static final class Glow {}

    @QueryData
    interface Named {
        Name name();
    }

    @QueryData
    interface Glowing {
        Glow glow();
    }

    @GameSystem
    static boolean isCrowded(Query<Named> named) {
        return named.count() > 1;
    }

    @GameSystem
    static boolean anyGlows(Query<Glowing> glowing) {
        return !glowing.isEmpty();
    }

    @Test
    void anObserverCanRemoveItselfAndOthersInMidEventAndKeepsItsPlace() {
        app.addObserver(ObserverConfig.of("once", Hit.class, (observed, on) -> {
                    heard.add("once");
                    observed.removeObserver("once");
                    observed.removeObserver("last");
                }))
                .addObserver(noting("always"))
                .addObserver(noting("last"));
        world.trigger(new Hit(), world.spawn(new ChildOf(world.spawn())));
        assertThat(heard).containsExactly("once", "always", "always");

        heard.clear();
        world.commands().reinstateObserver("once");
        world.commands().trigger(new Hit());
        world.flush();
        assertThat(heard).containsExactly("once", "always");
    }

    @Test
    void aRemovalIsStateAndUndoingItLeavesNoTrace() {
        app.addObserver(noting("hint")).startup();
        long digest = app.digest();
        Snapshot before = app.snapshot();
        world.commands().removeObserver("hint");
        assertThat(app.digest()).isNotEqualTo(digest);

        App loaded = reloadInto(new App().addObserver(noting("hint")));
        loaded.world().trigger(new Hit());
        assertThat(heard).isEmpty();
        loaded.world().reinstateObserver("hint");
        assertThat(loaded.digest()).isEqualTo(digest);

        app.restore(before);
        world.trigger(new Hit());
        assertThat(heard).containsExactly("hint");
    }

    @Test
    void conditionsAreTestedForEachEventAndUsedUpOnlyTogether() {
        ObserverConfig<Hit> greeting = noting("greeting")
                .forTargetsWith(Name.class)
                .runIf(Conditions.runOnce())
                .runIf(Conditions.inState(Mode.PLAYING));
        ObserverConfig<Hit> crowd = noting("crowd").runIf(NamedObserversTestSystems.isCrowded());
        app.initState(Mode.MENU).addObserver(greeting).addObserver(crowd).tick();
        Entity named = world.spawn(new Name("a"));
        world.trigger(new Hit(), named);
        world.nextState(Mode.class).set(Mode.PLAYING);
        app.tick();
        world.trigger(new Hit(), world.spawn());
        assertThat(heard).isEmpty();

        world.trigger(new Hit(), named);
        world.spawn(new Name("b"));
        App loaded =
                reloadInto(new App().initState(Mode.MENU).addObserver(greeting).addObserver(crowd));
        loaded.world().trigger(new Hit(), named);
        assertThat(heard).containsExactly("greeting", "crowd");
    }

    @Test
    void presentationCannotChangeWhatTheSimulationObservesWhileThatIsFollowed() {
        List<Runnable> frame = new ArrayList<>();
        app.addObserver(noting("plain").runIf(Conditions.everyTicks(1)))
                .addObserver(noting("once").forTargetsWith(Name.class).runIf(Conditions.runOnce()))
                .addObserver(noting("visual").forTargetsWith(Glow.class).runIf(NamedObserversTestSystems.anyGlows()))
                .addSystems(
                        Schedules.UPDATE,
                        Systems.exclusive("frame", unused -> frame.remove(0).run()));
        Entity lamp = world.spawn(new Glow());
        Entity named = world.spawn(new Name("a"));
        app.startup().follow(input -> {});
        long digest = app.digest();

        frame.add(() -> {
            world.trigger(new Hit(), lamp);
            world.removeObserver("visual");
            world.trigger(new Hit(), lamp);
        });
        app.present(0);
        assertThat(heard).containsExactly("plain", "visual", "plain");

        frame.add(() -> world.removeObserver("plain"));
        assertThatThrownBy(() -> app.present(0)).hasRootCauseInstanceOf(HiddenStateException.class);
        frame.add(() -> world.trigger(new Hit(), named));
        assertThatThrownBy(() -> app.present(0)).hasRootCauseInstanceOf(HiddenStateException.class);
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void mistakesAreRefusedByName() {
        app.addObserver(noting("hint").runIf(NamedObserversTestSystems.anyGlows()));
        assertThatThrownBy(() -> app.addObserver(noting("hint"))).hasMessageContaining("Two observers are named");
        assertThatThrownBy(() -> world.removeObserver("hnit"))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("[hint]");
        assertThatThrownBy(() -> app.follow(input -> {}))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("Glow");
    }

    private ObserverConfig<Hit> noting(String name) {
        return ObserverConfig.of(name, Hit.class, (unused, on) -> heard.add(name));
    }

    private App reloadInto(App other) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        Saves.load(other, new ByteArrayInputStream(save.toByteArray()));
        return other;
    }
}
