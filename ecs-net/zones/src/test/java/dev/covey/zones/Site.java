package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.net.ServerPlugin;
import dev.covey.zones.Pilgrims.Diary;
import dev.covey.zones.Pilgrims.Pilgrim;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The processes of one zone. Each is recorded from its start to its death, and its replay must then verify with no network. */
abstract class Site implements AutoCloseable {
    final Realm realm;
    final String zone;
    final List<String> lost = new ArrayList<>();
    UnaryOperator<ServerPlugin> serverOptions = server -> server;
    Consumer<App> build = app -> {};
    String password = Realm.PASSWORD;
    int verifiedReplays;

    Site(Realm realm, String zone) {
        this.realm = realm;
        this.zone = zone;
    }

    abstract void tick();

    /** Stops the process that serves, with no chance to do anything more. Its links go silent. */
    abstract void kill();

    /** Starts each process that is not running, from what is durable. */
    abstract void revive();

    abstract Optional<Node> serving();

    @Override
    public abstract void close();

    boolean isServing() {
        return serving().isPresent();
    }

    boolean isSettled() {
        return isServing() && gateway().neighbours().stream().allMatch(status -> status.waiting() == 0);
    }

    App app() {
        return serving().orElseThrow().app;
    }

    World world() {
        return app().world();
    }

    ServerPlugin server() {
        return serving().orElseThrow().server;
    }

    ZoneGateway gateway() {
        return serving().orElseThrow().gateway;
    }

    Diary diary() {
        return world().resource(Diary.class);
    }

    List<Pilgrim> pilgrims() {
        return isServing() ? Pilgrims.in(world()) : List.of();
    }

    void send(int pilgrim, HandOver request) {
        app().send(new Pilgrims.Send(pilgrim, request));
    }

    private App game() {
        App game = realm.game(zone);
        build.accept(game);
        return game;
    }

    /** One run of one process. */
    final class Node implements AutoCloseable {
        final App app = game();
        final ServerPlugin server;
        final ZoneGateway gateway;

        private final App viewer = game();
        private final ByteArrayOutputStream replay = new ByteArrayOutputStream();
        private Optional<Recorder> recorder = Optional.empty();
        private boolean isDead;

        Node(int number, UnaryOperator<ZoneGateway> options) {
            server = serverOptions.apply(realm.server(zone, number)).onLost((client, message) -> {
                if (!isDead && message instanceof Pilgrims.Echo echo) {
                    lost.add(echo.text());
                }
            });
            gateway = options.apply(realm.gateway(zone, number, password));
            app.addPlugins(server, gateway);
        }

        void record() {
            recorder = Optional.of(
                    Recorder.start(app, replay, RecordOptions.defaults().digestEvery(10)));
        }

        @Override
        public void close() {
            isDead = true;
            try (app;
                    viewer) {
                if (recorder.isPresent()) {
                    recorder.get().close();
                    verify(Files.write(realm.folder.resolve(zone + ".replay"), replay.toByteArray()));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private void verify(Path file) {
            try (Playback playback = Replay.read(file).play(viewer)) {
                assertThat(playback.verify()).as("the replay of %s", zone).isEmpty();
                assertThat(viewer.digest()).isEqualTo(app.digest());
            }
            verifiedReplays++;
        }
    }
}
