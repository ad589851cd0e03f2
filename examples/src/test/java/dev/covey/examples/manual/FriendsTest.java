package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Links;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class FriendsTest {
    // snippet: fade
    @GameSystem
    static void fade(Entity self, LikesMut likes, @OfTarget(Likes.class) Health theirs, Commands commands) {
        likes.strength(likes.strength() - (theirs.points() > 0 ? 0.25f : 0.5f));
        if (likes.strength() <= 0) {
            commands.unlink(self, Likes.class, likes.whom());
        }
    }
    // snippet: end

    // snippet: Links
    @GameSystem
    static void cheer(Entity self, HealthMut health, Links<Likes> likes) {
        health.points(health.points() + likes.sources(self).size());
    }
    // snippet: end

    @Test
    void pairsAreAddedListedAndRemoved() {
        World world = new App().world();
        Entity ann = world.spawn();
        Entity bob = world.spawn();
        Entity cid = world.spawn();
        // snippet: pairs
        world.link(ann, new Likes(bob, 0.5f));
        world.link(ann, new Likes(cid, 0.2f));
        world.link(ann, new Likes(bob, 0.9f)); // Changes the first pair.

        Links<Likes> likes = world.links(Likes.class);
        List<Entity> friends = likes.targets(ann); // bob and cid
        List<Entity> fans = likes.sources(bob); // ann
        float strength = likes.find(ann, bob).orElseThrow().strength();

        world.unlink(ann, Likes.class, cid);
        // snippet: end
        assertThat(friends).containsExactly(bob, cid);
        assertThat(fans).containsExactly(ann);
        assertThat(likes.from(ann)).containsExactly(new Likes(bob, strength));
    }

    @Test
    void aFriendshipCheersUntilItHasFaded() {
        try (App app =
                new App().addSystems(Schedules.FIXED_UPDATE, FriendsTestSystems.cheer(), FriendsTestSystems.fade())) {
            Entity bob = app.world().spawn(new Health(1));
            app.world().link(app.world().spawn(), new Likes(bob, 0.5f));
            for (int tick = 0; tick < 5; tick++) {
                app.tick();
            }
            assertThat(app.world().get(bob, Health.class)).isEqualTo(new Health(3));
        }
    }
}
