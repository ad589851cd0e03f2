package dev.covey.zones;

import dev.covey.ecs.App;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.World;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Owner;
import dev.covey.zones.Pilgrims.Echo;
import dev.covey.zones.Pilgrims.Note;
import dev.covey.zones.Pilgrims.Pilgrim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A client of {@link Pilgrims}, which knows only the first zone's address and has no code for zones. */
final class Player implements AutoCloseable {
    final List<String> said = new ArrayList<>();
    final List<String> lost = new ArrayList<>();
    final List<String> echoes = new ArrayList<>();
    ClientPlugin plugin;
    App app;
    boolean isFrozen;

    private final String name;
    private final Supplier<ClientPlugin> plugins;
    private MessageReader<Echo> reader;
    private Optional<App> killed = Optional.empty();

    Player(String name, Supplier<ClientPlugin> plugins) {
        this.name = name;
        this.plugins = plugins;
        plugin = newPlugin();
        app = new App().threads(1).addPlugins(plugin);
        reader = app.pluginAccess().messages(Echo.class);
    }

    /** Starts the program anew, with nothing but its login. The old one says no goodbye. */
    void restart() {
        Optional<String> secret = plugin.secret();
        killed = Optional.of(app);
        plugin = newPlugin();
        secret.ifPresent(plugin::secret);
        app = new App().threads(1).addPlugins(plugin);
        reader = app.pluginAccess().messages(Echo.class);
    }

    void tick() {
        if (!isFrozen) {
            app.tick();
            reader.forEach(echo -> echoes.add(echo.text()));
        }
    }

    /** Sends a note that no other is like, which also says what the player sees of the avatar. */
    void speak() {
        String text = name + "." + said.size();
        said.add(text);
        app.send(new Note(-1, text, avatar().map(Pilgrim::trips).orElse(-1)));
    }

    /** Returns the pilgrim that the player owns in the mirror, while connected. */
    Optional<Pilgrim> avatar() {
        World world = app.world();
        return world.entities().stream()
                .filter(entity -> plugin.id().isPresent()
                        && world.find(entity, Owner.class)
                                .equals(Optional.of(new Owner(plugin.id().getAsInt()))))
                .flatMap(entity -> world.find(entity, Pilgrim.class).stream())
                .findFirst();
    }

    boolean hasMade(int trips) {
        return avatar().filter(avatar -> avatar.trips() == trips).isPresent();
    }

    /** Returns the ids of all pilgrims in the mirror. */
    List<Integer> seen() {
        return app.world().entities().stream()
                .flatMap(entity -> app.world().find(entity, Pilgrim.class).stream())
                .map(Pilgrim::id)
                .toList();
    }

    @Override
    public void close() {
        killed.ifPresent(App::close);
        app.close();
    }

    private ClientPlugin newPlugin() {
        return plugins.get().onLost(message -> lost.add(((Note) message).text()));
    }
}
