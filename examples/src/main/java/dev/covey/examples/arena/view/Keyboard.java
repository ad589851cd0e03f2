package dev.covey.examples.arena.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.covey.examples.arena.Controls;

/** Reads the keys and the mouse. */
final class Keyboard {
    private Keyboard() {}

    /** Returns the controls of a player who aims along a vector. */
    static Controls read(Vector2 aim) {
        return Controls.of(
                held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT),
                held(Keys.S, Keys.DOWN) - held(Keys.W, Keys.UP),
                aim.x,
                aim.y,
                Gdx.input.isButtonPressed(Buttons.LEFT) || Gdx.input.isButtonJustPressed(Buttons.LEFT),
                Gdx.input.isKeyJustPressed(Keys.SPACE));
    }

    private static int held(int key, int alternative) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(alternative) ? 1 : 0;
    }
}
