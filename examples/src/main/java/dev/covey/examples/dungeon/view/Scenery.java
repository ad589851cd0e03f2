package dev.covey.examples.dungeon.view;

import static dev.covey.ecs.Conditions.inState;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.examples.dungeon.Adventurer;
import dev.covey.examples.dungeon.Fate;
import dev.covey.examples.dungeon.Floor;
import dev.covey.examples.dungeon.Journal;
import dev.covey.examples.window.Canvas;
import java.util.List;
import java.util.Locale;

/** Adds all that is drawn to a dungeon, whether it is played or watched. */
record Scenery(Canvas canvas, List<String> keys) implements Plugin {
    @Override
    public void build(App app) {
        Pictures pictures = new Pictures(canvas.sharp());
        MapPainter map = new MapPainter(canvas, pictures);
        SideBar bar = new SideBar(canvas, pictures, keys);
        Dialogs dialogs = new Dialogs(canvas, pictures);
        app.initState(Screen.MAP)
                .insertResource(new Screen.Cursor(0))
                .addSystems(
                        Schedules.UPDATE,
                        Systems.chain(
                                EffectsSystems.dress(),
                                EffectsSystems.glide(),
                                EffectsSystems.rise(),
                                EffectsSystems.showWounds()))
                .addSystems(
                        Schedules.POST_UPDATE,
                        MapPainterSystems.terrain(map),
                        MapPainterSystems.item(map),
                        MapPainterSystems.creature(map),
                        MapPainterSystems.number(map),
                        SideBarSystems.journal(bar),
                        SideBarSystems.hero(bar),
                        SideBarSystems.pack(bar),
                        SideBarSystems.chart(bar),
                        DialogsSystems.pack(dialogs).runIf(inState(Screen.PACK)),
                        DialogsSystems.menu(dialogs).runIf(inState(Screen.MENU)),
                        DialogsSystems.ending(dialogs)
                                .runIf(inState(Screen.MAP).and(Conditions.not(inState(Fate.DELVING)))),
                        DialogsSystems.notice(dialogs).runIf(Conditions.resourceExists(Screen.Notice.class)));
    }

    /** Returns the state of the run, for the title bar. */
    static String describe(World world) {
        Adventurer hero = Adventurer.of(world);
        return String.format(
                Locale.ROOT,
                "%s, %s, turn %d, health %d, pack %d",
                world.state(Fate.class).get().name().toLowerCase(Locale.ROOT),
                world.state(Floor.class).get(),
                world.resource(Journal.class).turn(),
                hero.health().points(),
                Adventurer.pack(world).size());
    }
}
