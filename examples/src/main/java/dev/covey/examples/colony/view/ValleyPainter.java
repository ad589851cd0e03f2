package dev.covey.examples.colony.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Relations;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.State;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.transform.DrawnTransform2;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Vec2;
import dev.covey.examples.colony.Friendship;
import dev.covey.examples.colony.Hearth;
import dev.covey.examples.colony.Hour;
import dev.covey.examples.colony.Look;
import dev.covey.examples.window.Canvas;
import dev.covey.examples.window.Sheet;
import java.util.Comparator;

/** Draws the valley. It knows shapes, and nothing of the trees or huts that the definitions make of them. */
final class ValleyPainter implements Plugin {
    static final int WIDTH = 1000;

    private static final Color GRASS = Color.valueOf("7db35c");
    private static final Color CLEARING = Color.valueOf("dcc48a");
    private static final Color DARK = Color.valueOf("0c1038");
    private static final Color AFFECTION = Color.valueOf("fff0f5");
    private static final float THREAD_LENGTH = 200; // The line between friends fades out at this distance.
    private static final float DIMMING_PER_SECOND = 0.3f;

    private final Canvas canvas;
    private final TextureRegion oval;
    private final TextureRegion box;
    private final TextureRegion peak;
    private final TextureRegion light;
    private final Color tint = new Color();
    private float darkness;

    ValleyPainter(Canvas canvas) {
        this.canvas = canvas;
        Sheet sheet = canvas.smooth();
        oval = sheet.stencil(48, (x, y) -> (1 - Math.hypot(x, y)) * 24);
        box = sheet.stencil(48, (x, y) -> (1 - Math.max(Math.abs(x), Math.abs(y))) * 24);
        peak = sheet.stencil(48, (x, y) -> Math.min(1 + y - 2 * Math.abs(x), 1 - y) * 24);
        light = sheet.stencil(128, (x, y) -> Math.pow(Math.max(0, 1 - Math.hypot(x, y)), 2));
    }

    @Override
    public void build(App app) {
        app.addSystems(
                Schedules.POST_UPDATE,
                ValleyPainterSystems.ground(this),
                ValleyPainterSystems.clearing(this),
                ValleyPainterSystems.friendship(this),
                ValleyPainterSystems.things(this),
                ValleyPainterSystems.dusk(this),
                ValleyPainterSystems.shine(this));
    }

    @GameSystem
    void ground() {
        canvas.rectangle(0, 0, WIDTH, Canvas.HEIGHT, GRASS);
    }

    @GameSystem
    @With(Hearth.class)
    void clearing(DrawnTransform2 drawn) {
        canvas.image(light, drawn.pose().x() - 420, drawn.pose().y() - 320, 840, 640, CLEARING);
    }

    @GameSystem
    void friendship(Friendship friendship, DrawnTransform2 one, @OfTarget(Friendship.class) DrawnTransform2 other) {
        Vec2 from = one.pose().position();
        Vec2 to = other.pose().position();
        float nearness = Math.max(0, 1 - to.minus(from).length() / THREAD_LENGTH);
        tint.set(AFFECTION, friendship.warmth() * nearness);
        canvas.line(from.x(), from.y(), to.x(), to.y(), 2, tint);
    }

    @GameSystem // From the back to the front, each with its parts in the order of its definition.
    void things(Query<Root> roots, Query<Part> parts, Relations<ChildOf> family) {
        roots.forEachSorted(
                Comparator.comparingDouble(root -> root.drawn().pose().y()),
                root -> drawTree(root.entity(), parts, family));
    }

    @GameSystem
    void dusk(State<Hour> hour, VirtualTime time) {
        float wanted = switch (hour.get()) {
            case DAY -> 0;
            case EVENING -> 0.42f;
            case NIGHT -> 0.68f;
        };
        float step = DIMMING_PER_SECOND * time.deltaSeconds();
        darkness += MathUtils.clamp(wanted - darkness, -step, step);
        canvas.rectangle(0, 0, WIDTH, Canvas.HEIGHT, tint.set(DARK, darkness));
    }

    @GameSystem
    void shine(Look look, DrawnTransform2 drawn) {
        if (look.shape() == Look.Shape.LIGHT) {
            draw(light, look, drawn.pose(), darkness);
        }
    }

    private void drawTree(Entity entity, Query<Part> parts, Relations<ChildOf> family) {
        Part part = parts.getOrNull(entity);
        if (part != null) {
            Look look = part.look();
            GlobalTransform2 pose = part.drawn().pose();
            switch (look.shape()) {
                case OVAL -> draw(oval, look, pose, 1);
                case BOX -> draw(box, look, pose, 1);
                case PEAK -> draw(peak, look, pose, 1);
                case SHADOW -> draw(oval, look, pose, 0.2f);
                case LIGHT -> {} // Drawn over the dark.
            }
        }
        family.sources(entity).forEach(child -> drawTree(child, parts, family));
    }

    private void draw(TextureRegion shape, Look look, GlobalTransform2 pose, float opacity) {
        Vec2 right = pose.xAxis().times(look.width() / 2);
        Vec2 down = pose.yAxis().times(look.height() / 2);
        Color.rgb888ToColor(tint, look.color());
        tint.a = opacity;
        canvas.quad(shape, pose.x(), pose.y(), right.x(), right.y(), down.x(), down.y(), tint);
    }

    @QueryData
    @Without(ChildOf.class)
    interface Root {
        Entity entity();

        DrawnTransform2 drawn();
    }

    @QueryData
    interface Part {
        Look look();

        DrawnTransform2 drawn();
    }
}
