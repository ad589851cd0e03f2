package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Commands;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A predicting client refuses to confirm a type of message that the server's state cannot bear out. */
class UnconfirmableMessagesTest {
    private final Rig rig = new Rig();
    private final Player player = rig.add(plugin -> {});

    @Message
    record Passed() {}

    @Message
    record Cheer() {}

    @QueryData
    interface Rival {
        Place place();
    }

    @GameSystem
    @With(Predicted.class)
    static void pass(Place place, Query<Rival> rivals, MessageWriter<Passed> out) {
        for (Rival rival : rivals) {
            if (rival.place().x() < place.x()) {
                out.send(new Passed());
            }
        }
    }

    @GameSystem
    static void cheerAnyone(Place place, MessageWriter<Cheer> out) {
        out.send(new Cheer());
    }

    @GameSystem
    static void cheerPasses(MessageReader<Passed> passes, MessageWriter<Cheer> out) {
        passes.forEach(pass -> out.send(new Cheer()));
    }

    @GameSystem
    @With(Predicted.class)
    static void cheerAtTimes(Owner owner, Inputs<Keys> keys, Local<Integer> presses, MessageWriter<Cheer> out) {
        presses.set(presses.get() + (keys.of(owner.client()).fire() ? 1 : 0));
        if (presses.get() % 10 == 0) {
            out.send(new Cheer());
        }
    }

    @GameSystem
    static void cheerScore(Things.Score score, MessageWriter<Cheer> out) {
        out.send(new Cheer());
    }

    @GameSystem
    static void fire(
            Runner_GunMut gun,
            Owner owner,
            Inputs<Keys> keys,
            ResMut<SharedValuesTest.Deck> deck,
            MessageWriter<Cheer> out) {
        SharedValuesTest.draw(gun, owner, keys, deck);
        out.send(new Cheer());
    }

    @GameSystem
    static void passByCommand(Query<Rival> rivals, Commands commands) {
        if (rivals.count() > 1) {
            commands.queue(world -> world.send(new Passed()));
        }
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void whenItsSenderLooksAtOtherEntities() {
        checkRefused(Passed.class, UnconfirmableMessagesTestSystems.pass(), "Place");
    }

    @Test
    void whenItsSenderRunsForOtherEntities() {
        checkRefused(Cheer.class, UnconfirmableMessagesTestSystems.cheerAnyone(), "cheerAnyone");
    }

    @Test
    void whenItIsMadeFromSuchAMessage() {
        checkRefused(
                Cheer.class,
                Systems.chain(UnconfirmableMessagesTestSystems.pass(), UnconfirmableMessagesTestSystems.cheerPasses()),
                "Place");
    }

    @Test
    void whenItsSenderKeepsStateThatIsNotCorrected() {
        checkRefused(Cheer.class, UnconfirmableMessagesTestSystems.cheerAtTimes(), "presses");
    }

    @Test
    void whenItsSenderReadsAResourceThatArrivesLate() {
        List.of(rig.server, player.app()).forEach(app -> app.insertResource(new Things.Score(0, 0)));
        checkRefused(Cheer.class, UnconfirmableMessagesTestSystems.cheerScore(), "Score");
    }

    @Test
    void whenTheServerWithholdsAValueThatItsSenderUses() {
        List.of(rig.server, player.app()).forEach(app -> app.insertResource(new SharedValuesTest.Deck(0, List.of())));
        rig.server.addSystems(
                Schedules.FIXED_UPDATE, UnconfirmableMessagesTestSystems.fire(), SharedValuesTestSystems.deal());
        checkRefused(Cheer.class, UnconfirmableMessagesTestSystems.fire(), "Deck");
    }

    @Test
    void whenItIsSentWithNoWriter() {
        checkRefused(Passed.class, UnconfirmableMessagesTestSystems.passByCommand(), "MessageWriter");
    }

    private <M> void checkRefused(Class<M> type, SystemConfig systems, String cause) {
        player.app().addSystems(Schedules.FIXED_UPDATE, systems).input(new Keys(0, 0, true));
        MessageReader<M> reader = player.app().pluginAccess().messages(type);
        Runner.spawn(rig.world, 0);
        rig.world.spawn(new Place(-1, 0));
        rig.run(60);
        assertThatThrownBy(reader::confirmed)
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll(type.getSimpleName(), cause, "@ToClients");
        assertThat(reader.count()).isPositive();
    }
}
