package dev.covey.examples.dungeon.view;

import dev.covey.ecs.Resource;
import dev.covey.ecs.Transient;

/** What the keys act on. It is a state of presentation, so that opening a menu is no part of a save or a replay. */
@Transient
enum Screen {
    MAP,
    PACK,
    MENU;

    /** The chosen row of the pack or the menu. */
    @Resource
    @Transient
    record Cursor(int row) {}

    /** A line across the map, which stays until the next key. */
    @Resource
    @Transient
    record Notice(String text) {}

    enum Choice {
        RESUME("Resume"),
        SAVE("Save"),
        LOAD("Load"),
        START_OVER("Start over"),
        QUIT("Quit");

        final String label;

        Choice(String label) {
            this.label = label;
        }
    }
}
