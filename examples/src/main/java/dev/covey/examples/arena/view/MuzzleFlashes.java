package dev.covey.examples.arena.view;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.RealTime;
import dev.covey.ecs.Schedules;
import dev.covey.examples.arena.Fired;
import java.util.ArrayList;
import java.util.List;

/** The flash and smoke of each shot that this app's own simulation fires: on a client the player's, and on a peer everybody's. */
final class MuzzleFlashes implements Plugin {
    private static final long NANOS = 400_000_000;

    private final List<Flash> flashes = new ArrayList<>();
    private long now;
    private int shots;

    @Override
    public void build(App app) {
        app.addSystems(Schedules.UPDATE, MuzzleFlashesSystems.light(this));
    }

    // snippet: flashes
    @GameSystem
    void light(MessageReader<Fired> fired, RealTime time) {
        now = time.elapsedNanos();
        flashes.removeIf(flash -> now - flash.litAt() >= NANOS);
        for (Fired shot : fired) { // Once, however often its tick is run.
            flashes.add(new Flash(shot, now));
            shots++;
        }
        for (Fired shot : fired.retracted()) { // A correction has shown that it never happened.
            putOut(shot);
            shots--;
        }
    }
    // snippet: end

    /** Returns how many shots have flashed and were not taken back. */
    int shots() {
        return shots;
    }

    List<Flash> of(Entity fighter) {
        return flashes.stream()
                .filter(flash -> flash.shot().fighter().equals(fighter))
                .toList();
    }

    /** Returns how much of a flash's life has passed, from 0 to 1. */
    float ageOf(Flash flash) {
        return (float) (now - flash.litAt()) / NANOS;
    }

    private void putOut(Fired shot) {
        flashes.stream()
                .filter(flash -> flash.shot().equals(shot))
                .reduce((earlier, later) -> later)
                .ifPresent(flashes::remove);
    }

    record Flash(Fired shot, long litAt) {}
}
