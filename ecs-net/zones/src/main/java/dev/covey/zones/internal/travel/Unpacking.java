package dev.covey.zones.internal.travel;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.Scene;
import dev.covey.zones.Arrived;
import dev.covey.zones.HandOverRefused;
import dev.covey.zones.internal.ledger.Answered;
import dev.covey.zones.internal.ledger.Inflow;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.ledger.Offered;
import dev.covey.zones.internal.ledger.Outflow;
import dev.covey.zones.internal.ledger.Parcel;
import dev.covey.zones.internal.ledger.Reconciled;
import dev.covey.zones.internal.ledger.Trip;
import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.Map;

/** Applies what the neighbours have said. An entity is spawned in the tick in which the ledger passes its parcel, and so only once. */
final class Unpacking {
    private final App app;
    private final World world;
    private final Whereabouts players;
    private final long storedRevision;
    private Ledger ledger;

    Unpacking(App app, World world, Whereabouts players) {
        this.app = app;
        this.world = world;
        this.players = players;
        ledger = world.resource(Ledger.class);
        storedRevision = ledger.revision();
    }

    void take(Offered offer) {
        Inflow flow = ledger.from(offer.zone());
        if (flow.answered().equals(offer.after()) && offer.claims().isEmpty()) {
            String refusal = offer.refusal().isEmpty() ? spawn(offer) : offer.refusal();
            ledger = ledger.with(offer.zone(), flow.after(offer, refusal));
        }
    }

    void settle(Answered answer) {
        Outflow flow = ledger.to(answer.zone());
        if (!answer.receipt().answers(flow)) {
            return;
        }
        int count = 0;
        String obstacle = "";
        while (obstacle.isEmpty() && count < flow.countBefore(answer.receipt().answered())) {
            obstacle = settle(flow.waiting().get(count), answer);
            count += obstacle.isEmpty() ? 1 : 0;
        }
        if (count > 0 || !obstacle.equals(flow.obstacle())) {
            ledger = ledger.with(answer.zone(), flow.without(count, obstacle));
        }
    }

    void reconcile(Reconciled decision) {
        Outflow flow = ledger.to(decision.zone());
        if (!decision.receipt().answers(flow)) {
            ledger = ledger.with(decision.zone(), flow.from(decision.receipt().answered()));
        }
    }

    /** Stores the ledger. That takes time by its size, so it is done once for all of a tick's messages. */
    void finish() {
        if (ledger.revision() != storedRevision) {
            world.insertResource(ledger);
        }
    }

    // Returns why the parcel cannot be taken, or the empty string.
    private String spawn(Offered offer) {
        Scene scene;
        try {
            scene = read(offer.parcel());
            if (!offer.seats().isEmpty()) {
                scene = Scene.of(app, NamedNumbers.replace(scene.parts(), numbersOf(offer)));
            }
        } catch (CoveyException e) {
            return String.valueOf(e.getMessage());
        }
        players.arrive(offer);
        Entity entity = scene.spawnMoved(world, outsider -> false).get(0);
        world.send(new Arrived(entity, offer.zone()));
        return "";
    }

    // Returns why a refused parcel cannot be taken back, as after an upgrade that lacks a migration, or the empty
    // string.
    private String settle(Outflow.Entry entry, Answered answer) {
        Parcel parcel = entry.parcel();
        Trip trip = new Trip(answer.zone(), parcel.hash());
        String refusal = answer.receipt().refusalOf(entry.mark().count());
        if (refusal.isEmpty()) {
            players.forward(parcel, trip, answer.identities());
            return "";
        }
        Scene scene;
        try {
            scene = read(parcel);
        } catch (CoveyException e) {
            return String.valueOf(e.getMessage());
        }
        players.stay(parcel, trip);
        Entity entity = scene.spawnMoved(world, outsider -> true).get(0);
        world.send(new HandOverRefused(entity, answer.zone(), refusal));
        return "";
    }

    private Scene read(Parcel parcel) {
        Scene scene = Scene.read(
                app,
                new ByteArrayInputStream(parcel.scene().toArray()),
                LoadOptions.defaults().maxBytes(Parcel.MAX_BYTES));
        if (scene.size() == 0) {
            throw new FormatException("The hand-over holds no entity.");
        }
        return scene;
    }

    private static Map<Integer, Integer> numbersOf(Offered offer) {
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int i = 0; i < offer.seats().size(); i++) {
            numbers.put(
                    offer.parcel().players().get(i).number(),
                    offer.seats().get(i).number());
        }
        return numbers;
    }
}
