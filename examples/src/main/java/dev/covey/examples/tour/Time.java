package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Timer;
import dev.covey.ecs.VirtualTime;
import java.time.Duration;

final class Time {
    private Time() {}

    // snippet: start
    @Component
    record Cannon(Timer reload) {}

    @GameSystem
    static void fire(Time_CannonMut cannon, FixedTime time) {
        cannon.reload(cannon.reload().tick(time));
        if (cannon.reload().justFinished()) {
            System.out.println("boom at tick " + time.tick());
        }
    }

    static void run() {
        App app = new App().tickRate(10).addSystems(Schedules.FIXED_UPDATE, TimeSystems.fire());
        app.world().spawn(new Cannon(Timer.every(Duration.ofMillis(300))));
        long frame = Duration.ofMillis(350).toNanos();

        int ticks = app.update(frame);
        System.out.println(ticks + " ticks, overstep "
                + app.world().resource(VirtualTime.class).overstepFraction());
        System.out.println(app.paused(true).update(frame) + " ticks while paused");
        System.out.println(app.paused(false).speed(2).update(frame) + " ticks at double speed");
    }
    // snippet: end
}
