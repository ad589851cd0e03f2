package dev.covey.examples.web;

import dev.covey.examples.arena.Controls;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Reads the keys and the mouse. Keys go by their place, so WASD stays together on any layout. */
final class PageInput {
    private static final String BUTTON = "the left button";

    private final HTMLCanvasElement canvas;
    private final Consumer<Boolean> answer;
    private final Set<String> held = new HashSet<>();
    // A press that is over before the next frame still counts.
    private final Set<String> pressed = new HashSet<>();
    private float mouseX = CanvasPainter.WIDTH / 2;
    private float mouseY = CanvasPainter.HEIGHT / 2;

    PageInput(HTMLCanvasElement canvas, Consumer<Boolean> answer) {
        this.canvas = canvas;
        this.answer = answer;
        Window window = Window.current();
        window.onEvent("keydown", (KeyboardEvent event) -> keyDown(event));
        window.onEvent("keyup", (KeyboardEvent event) -> held.remove(event.getCode()));
        window.onEvent("mousemove", (MouseEvent event) -> aim(event));
        canvas.onEvent("mousedown", (MouseEvent event) -> mouseDown(event));
        window.onEvent("mouseup", event -> held.remove(BUTTON));
        // A page that has lost the focus is not told when keys are let go.
        window.onEvent("blur", event -> held.clear());
    }

    /** Returns the controls of a fighter that is drawn at a point of the canvas. */
    Controls read(float x, float y) {
        Controls controls = Controls.of(
                count("KeyD", "ArrowRight") - count("KeyA", "ArrowLeft"),
                count("KeyS", "ArrowDown") - count("KeyW", "ArrowUp"),
                mouseX - x,
                mouseY - y,
                count(BUTTON, "KeyF") > 0,
                pressed.contains("Space"));
        pressed.clear();
        return controls;
    }

    private int count(String key, String alternative) {
        return isDown(key) || isDown(alternative) ? 1 : 0;
    }

    private boolean isDown(String key) {
        return held.contains(key) || pressed.contains(key);
    }

    private void keyDown(KeyboardEvent event) {
        if (event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            return;
        }
        String key = event.getCode();
        if (key.equals("Space") || key.startsWith("Arrow")) {
            event.preventDefault(); // They would scroll.
        }
        if (event.getKey().equalsIgnoreCase("y") || event.getKey().equalsIgnoreCase("n")) {
            answer.accept(event.getKey().equalsIgnoreCase("y"));
        }
        press(key);
    }

    private void mouseDown(MouseEvent event) {
        if (event.getButton() == MouseEvent.LEFT_BUTTON) {
            press(BUTTON);
        }
    }

    private void press(String key) {
        if (held.add(key)) {
            pressed.add(key);
        }
    }

    private void aim(MouseEvent event) {
        TextRectangle box = canvas.getBoundingClientRect();
        mouseX = (float) (event.getClientX() - box.getLeft()) * CanvasPainter.WIDTH / box.getWidth();
        mouseY = (float) (event.getClientY() - box.getTop()) * CanvasPainter.HEIGHT / box.getHeight();
    }
}
