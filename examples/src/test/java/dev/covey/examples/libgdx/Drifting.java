package dev.covey.examples.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Schedules;

/** The manual's smallest game with a window. */
// snippet: loop
public final class Drifting extends ApplicationAdapter {
    @Input
    record Pad(boolean right) {}

    @Component
    record Ship(float x) {}

    private App app;
    private ShapeRenderer shapes;

    @Override
    public void create() { // An app belongs to the thread that makes it, so make it here.
        shapes = new ShapeRenderer();
        app = new App()
                .addSystems(Schedules.FIXED_UPDATE, DriftingSystems.steer())
                .addSystems(Schedules.UPDATE, DriftingSystems.draw(this));
        app.world().spawn(new Ship(0));
    }

    @Override
    public void render() {
        app.input(new Pad(Gdx.input.isKeyPressed(Keys.RIGHT)));
        ScreenUtils.clear(Color.NAVY);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        app.update((long) (Gdx.graphics.getDeltaTime() * 1e9));
        shapes.end();
    }

    @Override
    public void dispose() {
        app.close();
        shapes.dispose();
    }

    @GameSystem
    static void steer(Drifting_ShipMut ship, Pad pad) {
        ship.x(ship.x() + (pad.right() ? 4 : 0));
    }

    @GameSystem // An instance method runs on the app's thread, as OpenGL needs.
    @SuppressWarnings("covey:determinism") // Gdx.graphics is a mutable static, which only presentation may use.
    void draw(Ship ship) {
        shapes.circle(ship.x(), 100, 20);
        Gdx.graphics.setTitle("Drifting: " + ship);
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.disableAudio(true);
        new Lwjgl3Application(new Drifting(), window);
    }
}
// snippet: end
