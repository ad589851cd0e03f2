package dev.covey.examples.web;

import dev.covey.ecs.App;
import dev.covey.ecs.World;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.Interpolation;
import dev.covey.web.BrowserLoop;
import dev.covey.web.BrowserSocket;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** Joins a server, and gives each frame its input and its picture. */
public final class ArenaPage {
    private final Guest guest;
    private final SecretStore secrets;
    private final PageInput input;
    private final CanvasPainter painter;
    private final StatusLines status;

    private ArenaPage(Guest guest, SecretStore secrets) {
        this.guest = guest;
        this.secrets = secrets;
        HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().getElementById("pitch");
        input = new PageInput(canvas, guest::answer);
        painter = new CanvasPainter(canvas, this::place);
        status = new StatusLines(guest);
        guest.app().addPlugins(painter);
    }

    /** Takes the server's address and its token. */
    public static void main(String[] args) {
        String address = args[0];
        Pass pass = new Pass(Pass.VERSION, args[1]);
        SecretStore secrets = new SecretStore(address);
        // snippet: start
        Guest guest = new Guest(BrowserSocket.connect(address), pass, secrets.read());
        BrowserLoop.start(guest.app(), new ArenaPage(guest, secrets)::frame);
        // snippet: end
    }

    private void frame(long elapsedNanos) {
        App app = guest.app();
        place().ifPresent(me -> app.input(input.read(painter.x(me), painter.y(me))));
        app.update(elapsedNanos);
        status.show(place());
        guest.client().secret().ifPresent(secrets::write);
    }

    /** Returns where the player's fighter is drawn. */
    private Optional<Position> place() {
        World world = guest.app().world();
        return guest.fighter().map(me -> world.resource(Interpolation.class).of(me, world.get(me, Position.class)));
    }
}
