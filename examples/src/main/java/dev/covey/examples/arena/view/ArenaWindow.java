package dev.covey.examples.arena.view;

import com.badlogic.gdx.Input.Keys;
import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Gear;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Team;
import dev.covey.examples.arena.online.Cable;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Game;
import dev.covey.net.ClientStats;
import dev.covey.net.Interpolation;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A client in a window. */
public final class ArenaWindow implements Game {

    private final Guest guest;
    private final App app;
    private final Canvas canvas;
    private final Camera camera = new Camera();
    private final PitchPainter floor;
    private final Hud hud;
    private final NetworkPanel network;
    private final MuzzleFlashes flashes = new MuzzleFlashes();
    private final Cable cable;
    private final @Nullable Runnable restart;

    /**
     * Shows a guest, which reaches its server through a cable.
     *
     * @param restart restarts the server from its save, if that runs in this process
     */
    public ArenaWindow(Guest guest, Cable cable, @Nullable Runnable restart, Canvas canvas) {
        this.cable = cable;
        this.restart = restart;
        this.guest = guest;
        this.canvas = canvas;
        Sprites sprites = new Sprites(canvas.smooth());
        app = guest.app()
                .addSystems(Schedules.UPDATE, ArenaWindowSystems.drawFloor(this))
                .addPlugins(flashes, new ActorPainter(canvas, camera, sprites, flashes));
        floor = new PitchPainter(canvas, camera, sprites);
        hud = new Hud(canvas);
        network = new NetworkPanel(canvas, cable.path());
    }

    @Override
    public App app() {
        return app;
    }

    @Override
    public void keyPressed(int key) {
        switch (key) {
            case Keys.NUM_1 -> network.worsen(-1, 0);
            case Keys.NUM_2 -> network.worsen(1, 0);
            case Keys.NUM_3 -> network.worsen(0, -1);
            case Keys.NUM_4 -> network.worsen(0, 1);
            case Keys.NUM_5 -> cable.pull();
            case Keys.NUM_6 -> Optional.ofNullable(restart).ifPresent(Runnable::run);
            case Keys.Y -> guest.answer(true);
            case Keys.N -> guest.answer(false);
            case Keys.ESCAPE -> app.send(AppExit.SUCCESS);
            default -> {}
        }
    }

    @Override
    public int update(long elapsedNanos) {
        place().ifPresent(me -> app.input(Keyboard.read(canvas.mouse().sub(camera.x(me.x()), camera.y(me.y())))));
        int ticks = app.update(elapsedNanos);
        floor.frame(app.world().resource(Pitch.class));

        hud.role(role(), team().map(Palette::of).orElse(Palette.GOLD));
        hud.keys(restart != null);
        network.draw(guest.client().stats(), ticks);
        guest.invitation().ifPresent(offer -> hud.prompt(offer, app.tickCount()));
        if (guest.isConnected()) {
            hud.score(board(), app.tickCount());
        } else {
            hud.notice(role(), guest.client().closeReason().orElse(""));
        }
        return ticks;
    }

    // It is a system so that it runs after the frame's ticks, and the camera agrees with what is drawn on the floor.
    @GameSystem
    void drawFloor(World world) {
        Pitch pitch = world.resource(Pitch.class);
        camera.centerOn(place().orElse(pitch.spot(0)).y(), pitch);
        floor.draw(pitch, board().zoneDepth(app.tickCount()));
    }

    @Override
    public String status() {
        ClientStats stats = guest.client().stats();
        return role()
                + place().map(me -> String.format(Locale.ROOT, " at %.1f %.1f", me.x(), me.y()))
                        .orElse("")
                + (isShooting() ? ", shooting" : "")
                + ", " + flashes.shots() + " shots, " + board().red() + " to " + board().blue()
                + ", ping " + stats.roundTrip().toMillis() + " ms with " + network.added() + " added"
                + guest.client().closeReason().map(reason -> ". " + reason).orElse("");
    }

    private String role() {
        return switch (guest.client().status()) {
            case CONNECTING -> "Connecting";
            case DISCONNECTED -> "Disconnected";
            case CONNECTED ->
                team().map(team -> "Playing for " + Hud.nameOf(team))
                        .orElse(
                                guest.awaitsKickoff()
                                        ? "Waiting for a kickoff"
                                        : guest.invitation().isPresent() ? "Invited" : "Watching");
        };
    }

    private boolean isShooting() {
        return guest.fighter()
                .filter(me -> app.world().get(me, Gear.class).shootsFrom() > app.tickCount())
                .isPresent();
    }

    private Optional<Team> team() {
        return guest.fighter().map(me -> app.world().get(me, Fighter.class).team());
    }

    /** Returns where the player's fighter is drawn. */
    private Optional<Position> place() {
        World world = app.world();
        return guest.fighter().map(me -> world.resource(Interpolation.class).of(me, world.get(me, Position.class)));
    }

    private Scoreboard board() {
        return app.world().resource(Scoreboard.class);
    }
}
