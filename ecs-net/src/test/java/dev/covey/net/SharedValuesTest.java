package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.save.Saves;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Gun;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngPlugin;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Which of the server's unreplicated resources a predicting client gets, and which it never does, whatever it runs. */
class SharedValuesTest {
    private static final Deck START = new Deck(0, List.of());

    private final Warnings warnings = new Warnings();
    private final Rig rig = new Rig();
    private final Player player = rig.add(plugin -> {});

    @Resource
    record Deck(int drawn, List<Integer> cards) {}

    @GameSystem
    static void draw(Runner_GunMut gun, Owner owner, Inputs<Keys> keys, ResMut<Deck> deck) {
        if (keys.of(owner.client()).fire()) {
            deck.set(new Deck(deck.get().drawn() + 1, deck.get().cards()));
            gun.shots(deck.get().drawn());
        }
    }

    @GameSystem
    static void deal(ResMut<Deck> deck) {
        deck.set(new Deck(deck.get().drawn(), List.of(7)));
    }

    @GameSystem
    static void spy(Place place, ResMut<Deck> deck) {
        deck.set(new Deck(deck.get().drawn(), List.of(Math.max((int) place.x(), top(deck.get())))));
    }

    @GameSystem
    @Without(Owner.class)
    static void plot(Runner_PlaceMut place, ResMut<Deck> deck) {
        deck.set(new Deck(deck.get().drawn(), List.of((int) place.x())));
    }

    @GameSystem
    static void hoard(ResMut<Deck> deck) {
        deck.set(new Deck(deck.get().drawn(), Collections.nCopies(500, 1)));
    }

    @GameSystem
    @With(Gun.class)
    static void scatter(Runner_PlaceMut place, Owner owner, Inputs<Keys> keys, GlobalRng rng) {
        if (keys.of(owner.client()).fire()) {
            place.x(rng.intBetween(0, 9));
        }
    }

    @GameSystem
    @With(Gun.class)
    static void suspect(Owner owner, Inputs<Keys> keys, ResMut<Deck> deck, Commands commands) {
        deck.set(new Deck(keys.of(owner.client()).right(), List.of(7)));
    }

    @GameSystem
    static void mark(Runner_GunMut gun, Place place, ResMut<Deck> deck) {
        deck.set(new Deck(0, List.of(Math.max((int) place.x(), top(deck.get())))));
    }

    @GameSystem
    static void vote(Inputs<Keys> keys, ResMut<Deck> deck) {
        deck.set(new Deck(deck.get().drawn(), List.of(7 + keys.of(0).right())));
    }

    @GameSystem
    static boolean never() {
        return false;
    }

    @AfterEach
    void close() {
        rig.close();
        warnings.close();
    }

    @Test
    void aValueIsCorrectedUnderLossAndCostsNothingWhileItStandsStill() {
        onBoth(SharedValuesTestSystems::draw);
        play();
        long idle = rig.bytesOver(64);
        rig.network.quality(LinkQuality.perfect().latencyTicks(3).loss(0.5));
        for (int tick = 0; tick < 300; tick++) {
            player.app().input(new Keys(0, 0, true));
            rig.tick();
        }
        rig.network.quality(LinkQuality.perfect());
        rig.run(300);
        assertThat(deckOf(player.app())).isEqualTo(deckOf(rig.server)).isNotEqualTo(START);
        assertThat(rig.bytesOver(64)).isLessThanOrEqualTo(idle);
    }

    @Test
    void whatAServerOnlySystemChangesIsWithheldAndLogged() {
        onBoth(SharedValuesTestSystems::draw);
        rig.server.addSystems(Schedules.FIXED_UPDATE, SharedValuesTestSystems.deal());
        checkWithheld("SharedValuesTest.Deck", "deal", "only on the server");
        assertThat(deckOf(player.app())).isEqualTo(START);
    }

    @Test
    void aClientThatPretendsToRunAServersSystemGetsNothingOfIt() {
        rig.server.insertResource(START).addSystems(Schedules.FIXED_UPDATE, SharedValuesTestSystems.suspect());
        player.app()
                .insertResource(START)
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        SharedValuesTestSystems.suspect().runIf(SharedValuesTestSystems.never()));
        play();
        checkPlaysOnWithout(7);
    }

    @Test
    void aValueThatASystemAlsoChangesForAHiddenRivalIsWithheldAndLogged() {
        onBoth(SharedValuesTestSystems::mark);
        play();
        Entity rival = rig.world.spawn(new Gun(0, 0), new Place(7, 0), Visibility.only());
        checkWithheldWithout(7, "mark", "hidden");
        rig.world.despawn(rival);
        rig.run(60);
        checkPlaysOnWithout(7);
    }

    @Test
    void whatASystemCollectsFromEveryonesInputIsWithheldAndLogged() {
        onBoth(SharedValuesTestSystems::draw);
        rig.server.addSystems(Schedules.FIXED_UPDATE, SharedValuesTestSystems.vote());
        player.app()
                .addSystems(
                        Schedules.FIXED_UPDATE, SharedValuesTestSystems.vote().runIf(SharedValuesTestSystems.never()));
        checkWithheldWithout(7, "vote");
    }

    @Test
    void aGlobalGeneratorIsWithheldAndLogged() {
        rig.server.addPlugins(RngPlugin.seeded(1));
        player.app().addPlugins(RngPlugin.seeded(1));
        onBoth(SharedValuesTestSystems::scatter);
        checkWithheld("GlobalRng", "RngComponent");
    }

    @Test
    void aFirstValueThatTheClientDoesNotKnowIsWithheldAndLogged() {
        rig.server
                .insertResource(new Deck(0, List.of(7)))
                .addSystems(Schedules.FIXED_UPDATE, SharedValuesTestSystems.draw());
        player.app().insertResource(START).addSystems(Schedules.FIXED_UPDATE, SharedValuesTestSystems.draw());
        checkWithheld("SharedValuesTest.Deck", "another first value");
        assertThat(deckOf(player.app())).isEqualTo(START);
    }

    @Test
    void whatTheServerInsertsLaterStaysThere() {
        onBoth(SharedValuesTestSystems::draw);
        play();
        rig.world.insertResource(new Deck(0, List.of(7)));
        checkWithheldWithout(7, "inserted");
    }

    @Test
    void whatAnEarlierRunOfTheServerInsertedStaysThereToo() {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        try (Rig earlier = new Rig()) {
            Player same = earlier.add(plugin -> plugin.token("same"));
            for (App app : List.of(earlier.server, same.app())) {
                app.insertResource(START).addSystems(Schedules.FIXED_UPDATE, SharedValuesTestSystems.draw());
            }
            Runner.spawn(earlier.world, 0);
            earlier.world.insertResource(new Deck(0, List.of(7)));
            earlier.run(60);
            Saves.write(earlier.server.snapshot(), save);
        }
        onBoth(SharedValuesTestSystems::draw);
        Saves.load(rig.server, new ByteArrayInputStream(save.toByteArray()));
        player.plugin().token("same");
        checkWithheldWithout(7, "inserted");
    }

    @Test
    void whatASystemGathersFromHiddenEntitiesStaysOnTheServer() {
        onBoth(SharedValuesTestSystems::draw);
        onBoth(SharedValuesTestSystems::spy);
        rig.world.spawn(new Place(7, 0), Visibility.only());
        checkWithheldWithout(7, "spy");
    }

    @Test
    void theStateOfASystemForOtherEntitiesStaysOnTheServer() {
        onBoth(SharedValuesTestSystems::draw);
        onBoth(SharedValuesTestSystems::plot);
        rig.world.spawn(new Place(7, 0));
        checkWithheldWithout(7, "plot");
    }

    @Test
    void aValueOverTheLimitIsWithheldAndLogged() {
        onBoth(SharedValuesTestSystems::draw);
        onBoth(SharedValuesTestSystems::hoard);
        checkWithheld("SharedValuesTest.Deck", "limit=400");
        assertThat(rig.network.bytesSentToClients()).isLessThan(60 * 100);
    }

    private static int top(Deck deck) {
        return deck.cards().isEmpty() ? 0 : deck.cards().get(0);
    }

    private static Deck deckOf(App app) {
        return app.world().resource(Deck.class);
    }

    private void onBoth(Supplier<SystemConfig> system) {
        for (App app : List.of(rig.server, player.app())) {
            app.insertResource(START).addSystems(Schedules.FIXED_UPDATE, system.get());
        }
    }

    private void play() {
        Runner.spawn(rig.world, 0);
        player.app().input(new Keys(0, 0, false));
        rig.run(60);
    }

    private void checkWithheld(String... words) {
        play();
        assertThat(player.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
        assertThat(String.join("\n", warnings.lines())).contains(words);
    }

    private void checkWithheldWithout(int card, String... words) {
        checkWithheld(words);
        assertThat(warnings.lines()).anyMatch(line -> line.contains("SharedValuesTest.Deck"));
        assertThat(deckOf(rig.server).cards()).contains(card);
        assertThat(deckOf(player.app()).cards()).doesNotContain(card);
    }

    private void checkPlaysOnWithout(int card) {
        assertThat(deckOf(rig.server).cards()).contains(card);
        assertThat(deckOf(player.app()).cards()).doesNotContain(card);
        assertThat(player.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
    }
}
