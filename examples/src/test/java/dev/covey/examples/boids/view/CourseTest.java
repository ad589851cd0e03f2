package dev.covey.examples.boids.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Edit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Snapshot;
import dev.covey.examples.boids.Boids;
import dev.covey.examples.boids.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CourseTest {
    private final App app = Boids.create(1, 20).threads(1).startup();
    private final Entity marker = app.world().spawn(new Position(0, 0));
    private final Snapshot start = app.snapshot();
    private final Course course = new Course(app, 10);

    @BeforeEach
    void follow() {
        app.follow(course);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aChangeThatIsNotInputStrays() {
        run(3);
        app.restore(start);
        run(1);
        assertThat(course).hasToString("on course, 1 ticks matched");
        app.world().insert(marker, new Position(1, 1));
        run(2);
        assertThat(course).hasToString("OFF COURSE in 2 ticks");
    }

    @Test
    void anEditAfterRewindingStartsAnotherCourse() {
        run(3);
        app.restore(start);
        run(1);
        edit();
        run(2);
        assertThat(course).hasToString("on course, 1 ticks matched");
    }

    @Test
    void goingBackPastAnEditStartsAnotherCourseAndGoingBackLessFarDoesNot() {
        run(1);
        edit();
        run(1);
        Snapshot afterEdit = app.snapshot();
        run(2);
        app.restore(afterEdit);
        run(2);
        assertThat(course).hasToString("on course, 2 ticks matched");
        app.restore(start);
        run(4);
        assertThat(course).hasToString("on course, 2 ticks matched");
    }

    private void edit() {
        app.diagnostics().edit(new Edit(marker, Position.class.getName(), "x", "1"));
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            app.tick();
        }
    }
}
