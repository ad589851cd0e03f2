package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;

final class Controls {
    private Controls() {}

    // snippet: start
    @Input
    record Pad(int direction, @Latched boolean jump) {}

    @Message
    record Chat(String text) {}

    @GameSystem
    static void steer(Pad pad, MessageReader<Chat> chat, FixedTime time) {
        System.out.println("tick " + time.tick() + ": " + pad);
        chat.forEach(System.out::println);
    }

    static void run() {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, ControlsSystems.steer());
        app.input(new Pad(1, true)); // A press in a frame too short for a tick...
        app.input(new Pad(1, false));
        app.send(new Chat("hello")); // From any thread.
        app.tick(); // ...still reaches exactly one.
        app.tick();
    }
    // snippet: end
}
