package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.graphics.Color;

/** The colours that the map, the side bar and the menus share. */
final class Ink {
    static final Color NIGHT = Color.valueOf("0b0a14");
    static final Color PANEL = Color.valueOf("171526");
    static final Color EDGE = Color.valueOf("35314f");
    static final Color DIM = Color.valueOf("8d89ad");
    static final Color TEXT = Color.valueOf("f4f0e6");
    static final Color GOLD = Color.valueOf("ffd24a");
    static final Color BLOOD = Color.valueOf("e0483c");
    static final Color LIFE = Color.valueOf("7cd85a");
    static final Color SKY = Color.valueOf("4a8fe0");

    private Ink() {}
}
