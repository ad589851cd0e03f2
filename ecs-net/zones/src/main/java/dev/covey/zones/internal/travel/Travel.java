package dev.covey.zones.internal.travel;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Query;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.ClientReturned;
import dev.covey.zones.internal.ledger.Answered;
import dev.covey.zones.internal.ledger.Forwards;
import dev.covey.zones.internal.ledger.ForwardsMut;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.ledger.Offered;
import dev.covey.zones.internal.ledger.Reconciled;
import dev.covey.zones.internal.ledger.Stays;
import dev.covey.zones.internal.ledger.StaysMut;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A zone's systems. They have schedules of their own, so that the game's systems need no order against them. */
public final class Travel {
    private static final Schedule ARRIVALS = Schedule.simulation("dev.covey.zones.ARRIVALS");
    private static final Schedule DEPARTURES = Schedule.simulation("dev.covey.zones.DEPARTURES");

    private final App app;
    private final Set<String> neighbours;

    private Travel(App app, Set<String> neighbours) {
        this.app = app;
        this.neighbours = neighbours;
    }

    public static void install(App app, Borders borders) {
        Travel travel = new Travel(app, borders.neighbours());
        app.insertResource(Ledger.empty(borders.zone()))
                .insertResource(new Stays(Map.of(), List.of()))
                .insertResource(new Forwards(Map.of()))
                .addScheduleAfter(Schedules.FIXED_FIRST, ARRIVALS)
                .addScheduleAfter(Schedules.FIXED_LAST, DEPARTURES)
                .addSystems(ARRIVALS, Systems.chain(TravelSystems.notePresence(), TravelSystems.arrive(travel)))
                .addSystems(DEPARTURES, TravelSystems.depart(travel));
    }

    @GameSystem
    static void notePresence(
            MessageReader<ClientConnected> joined,
            MessageReader<ClientReturned> returned,
            MessageReader<ClientDisconnected> gone,
            StaysMut stays,
            ForwardsMut forwards,
            FixedTime time) {
        Whereabouts players = new Whereabouts(stays, forwards, time.tick());
        if (!stays.justArrived().isEmpty()) {
            stays.justArrived(List.of());
        }
        joined.forEach(notice -> players.connect(notice.client()));
        returned.forEach(notice -> players.stopExpecting(notice.client()));
        gone.forEach(notice -> players.stopExpecting(notice.client()));
    }

    @GameSystem
    void arrive(
            World world,
            MessageReader<Reconciled> decisions,
            MessageReader<Answered> answers,
            MessageReader<Offered> offers,
            StaysMut stays,
            ForwardsMut forwards,
            FixedTime time) {
        Unpacking unpacking = new Unpacking(app, world, new Whereabouts(stays, forwards, time.tick()));
        decisions.forEach(unpacking::reconcile);
        answers.forEach(unpacking::settle);
        offers.forEach(unpacking::take);
        unpacking.finish();
    }

    @GameSystem
    void depart(World world, Query<Traveller> travellers, StaysMut stays, ForwardsMut forwards, FixedTime time) {
        if (!travellers.isEmpty()) {
            new Packing(world, neighbours, new Whereabouts(stays, forwards, time.tick())).run(travellers.entities());
        }
    }
}
