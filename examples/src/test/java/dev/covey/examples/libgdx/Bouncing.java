package dev.covey.examples.libgdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.Transient;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;

/** The manual's example of Box2D. */
final class Bouncing {
    private Bouncing() {}

    // snippet: box2d
    @Component
    record Ball(float x, float y, float velocityX, float velocityY) {}

    @Resource
    @Transient
    static final class Physics {
        final World box2d = new World(new Vector2(0, -10), true);
    }

    @Component
    @Transient
    record Rigid(Body body) {}

    static App create() {
        Box2D.init();
        return new App()
                .insertResource(new Physics())
                .onDiscard(Rigid.class, rigid -> rigid.body().getWorld().destroyBody(rigid.body()))
                .onDiscard(Physics.class, physics -> physics.box2d.dispose())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(BouncingSystems.embody(), BouncingSystems.step(), BouncingSystems.copyBack()))
                .addSystems(Schedules.RESTORED, BouncingSystems.disembody());
    }

    @GameSystem
    @Without(Rigid.class)
    static void embody(Entity self, Ball ball, ResMut<Physics> physics, Commands commands) {
        BodyDef definition = new BodyDef();
        definition.type = BodyDef.BodyType.DynamicBody;
        definition.position.set(ball.x(), ball.y());
        definition.linearVelocity.set(ball.velocityX(), ball.velocityY());
        Body body = physics.get().box2d.createBody(definition);
        CircleShape shape = new CircleShape();
        shape.setRadius(0.5f);
        body.createFixture(shape, 1);
        shape.dispose();
        commands.insert(self, new Rigid(body));
    }

    @GameSystem
    static void step(ResMut<Physics> physics, FixedTime time) {
        physics.get().box2d.step(time.deltaSeconds(), 6, 2);
    }

    @GameSystem
    static void copyBack(Rigid rigid, Bouncing_BallMut ball) {
        Vector2 at = rigid.body().getPosition();
        Vector2 velocity = rigid.body().getLinearVelocity();
        ball.set(new Ball(at.x, at.y, velocity.x, velocity.y));
    }

    @GameSystem // After a restore the bodies are out of date, so the next tick makes them anew.
    @With(Rigid.class)
    static void disembody(Entity self, Commands commands) {
        commands.remove(self, Rigid.class);
    }
    // snippet: end
}
