package dev.covey.examples.colony;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Links;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.rng.RngComponent;

/** Those who sit together at the fire become friends, and friends who do not meet drift apart. */
final class Friends {
    private static final float INNER_RING = 62;
    private static final float OUTER_RING = 100;
    private static final float EARSHOT = 44;
    private static final float WARMTH_OF_A_CHAT = 0.12f;
    private static final float CLOSE = 0.8f;
    private static final float COOLING_PER_SECOND = 0.006f;

    private Friends() {}

    @GameSystem
    static void takeSeat(TaskMut task, GoalMut goal, RngComponent dice, Query<Centre> centre) {
        task.set(Task.CHATTING);
        goal.set(Goal.around(centre.single().place().position(), dice.floatBetween(INNER_RING, OUTER_RING), dice));
    }

    @GameSystem
    static void chat(Query<Guest> guests, Links<Friendship> friendships, Commands commands, MessageWriter<News> news) {
        guests.forEachPair((one, other) -> {
            if (one.place().position().minus(other.place().position()).length() > EARSHOT) {
                return;
            }
            float before = friendships
                    .find(one.entity(), other.entity())
                    .map(Friendship::warmth)
                    .orElse(0f);
            float warmth = Math.min(1, before + WARMTH_OF_A_CHAT);
            commands.link(one.entity(), new Friendship(other.entity(), warmth));
            if (before < CLOSE && warmth >= CLOSE) {
                news.send(new News(
                        one.resident().name() + " and " + other.resident().name() + " are close."));
            }
        });
    }

    @GameSystem // It runs once for each pair.
    static void drift(Entity self, FriendshipMut friendship, Commands commands) {
        friendship.warmth(friendship.warmth() - COOLING_PER_SECOND);
        if (friendship.warmth() <= 0) {
            commands.unlink(self, Friendship.class, friendship.friend());
        }
    }

    @QueryData
    interface Guest {
        Entity entity();

        Resident resident();

        GlobalTransform2 place();
    }
}
