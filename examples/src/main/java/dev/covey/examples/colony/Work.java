package dev.covey.examples.colony;

import dev.covey.definitions.Definitions;
import dev.covey.ecs.Added;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Index;
import dev.covey.ecs.ObserverConfig;
import dev.covey.ecs.OfAncestor;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.On;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Res;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Vec2;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** A settler claims a source, walks there, works, and carries the load to the store. */
final class Work {
    static final ObserverConfig<Delivered> FIRST_HARVEST =
            ObserverConfig.of("first harvest", Delivered.class, Work::celebrate);

    private static final Vec2 BESIDE = new Vec2(-18, 4);
    private static final float STORE_REACH = 40;

    private Work() {}

    // snippet: claim
    @GameSystem // Of two who choose one source in the same tick, the first gets it, and the other chooses again.
    static void claim(
            Entity self,
            Settler settler,
            Task task,
            GlobalTransform2 place,
            RngComponent dice,
            Index<Source, Good> byGood,
            Query<Unclaimed> unclaimed,
            Commands commands) {
        if (task == Task.IDLE) {
            List<Entity> ripe = settler.gathers().stream()
                    .flatMap(good -> byGood.all(good).stream())
                    .filter(site -> unclaimed.contains(site)
                            && unclaimed.get(site).source().stock() > 0)
                    .toList();
            dice.weightedChoice(
                            ripe, site -> nearness(place, unclaimed.get(site).place()))
                    .ifPresent(site -> commands.insertIfNew(site, new Claim(self, Duration.ZERO)));
        }
    }
    // snippet: end

    @GameSystem
    @Added(Claim.class)
    static void setOut(
            GlobalTransform2 site, @OfTarget(Claim.class) TaskMut task, @OfTarget(Claim.class) GoalMut goal) {
        task.set(Task.SEEKING);
        goal.set(Goal.at(site.position().plus(BESIDE)));
    }

    @GameSystem
    static void harvest(
            Entity site,
            SourceMut source,
            Claim claim,
            @OfTarget(Claim.class) TaskMut task,
            @OfTarget(Claim.class) GoalMut goal,
            Query<Centre> centre,
            GlobalRng dice,
            FixedTime time,
            Res<Definitions> definitions,
            Commands commands) {
        if (!goal.reached()) {
            return;
        }
        if (claim.worked().compareTo(source.effort()) < 0) {
            task.set(Task.WORKING);
            commands.insert(site, new Claim(claim.worker(), claim.worked().plusNanos(time.deltaNanos())));
            return;
        }
        source.stock(Math.max(0, source.stock() - 1));
        commands.remove(site, Claim.class);
        definitions.get().prefab(source.yields()).spawn(commands, new ChildOf(claim.worker()));
        task.set(Task.CARRYING);
        goal.set(Goal.around(centre.single().place().position(), STORE_REACH, dice));
    }

    @GameSystem
    static void deliver(
            Entity self,
            Load load,
            ChildOf bearer,
            @OfAncestor Goal goal,
            @OfAncestor TaskMut task,
            Query<Pantry> pantry,
            Commands commands) {
        if (goal.reached()) {
            StoreMut store = pantry.single().store();
            store.set(store.get().plus(load.good(), load.amount()));
            commands.despawn(self);
            commands.trigger(new Delivered(load.good()), bearer.parent());
            if (task.get() == Task.CARRYING) {
                task.set(Task.IDLE);
            }
        }
    }

    @GameSystem
    @With(Claim.class)
    static void stop(Entity site, Commands commands) {
        commands.remove(site, Claim.class);
    }

    // A save remembers that the observer is gone, so a colony celebrates once.
    private static void celebrate(World world, On<Delivered> on) {
        world.find(on.target(), Resident.class).ifPresent(bearer -> {
            String good = on.event().good().name().toLowerCase(Locale.ROOT);
            world.send(new News(bearer.name() + " brings the first " + good + "."));
            world.removeObserver(FIRST_HARVEST.name());
        });
    }

    private static double nearness(GlobalTransform2 one, GlobalTransform2 other) {
        Vec2 way = other.position().minus(one.position());
        return 1.0 / (1 + way.dot(way));
    }

    /** Reserves a source for one settler. It goes by itself if that settler leaves. */
    @Component
    @Relationship
    record Claim(Entity worker, Duration worked) {}

    record Delivered(Good good) {}

    @QueryData
    @Without(Claim.class)
    interface Unclaimed {
        SourceRef source();

        GlobalTransform2 place();
    }

    @QueryData
    interface Pantry {
        StoreMut store();
    }
}
