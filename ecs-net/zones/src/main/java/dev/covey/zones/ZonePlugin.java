package dev.covey.zones;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.error.Text;
import dev.covey.zones.internal.ledger.Ledger;
import dev.covey.zones.internal.travel.Borders;
import dev.covey.zones.internal.travel.Travel;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Makes an app one zone of a world, whose systems can give an entity a {@link HandOver}. This is the simulated half, and all that a replay of
 * the zone needs. A {@link ZoneGateway} connects it to its neighbours.
 *
 * <pre>{@code
 * App west = new App().addPlugins(new ZonePlugin("west", "east"));
 * west.world().spawn(new Name("pilgrim"), HandOver.to("east"));
 * }</pre>
 */
public final class ZonePlugin implements Plugin {
    private static final int MAX_NEIGHBOURS = 256;

    private final String zone;
    private final SortedSet<String> neighbours = new TreeSet<>();

    /**
     * Names the zone, and those that it exchanges entities with, which must name it too. A name has 1 to 64 ASCII letters, digits, dots,
     * dashes and underscores.
     */
    public ZonePlugin(String zone, String... neighbours) {
        this(zone, List.of(neighbours));
    }

    /** Does the same with a list. The zone itself may be in it, so all zones can be given the same one. */
    public ZonePlugin(String zone, List<String> neighbours) {
        this.zone = checked(zone);
        neighbours.forEach(name -> this.neighbours.add(checked(name)));
        this.neighbours.remove(zone);
        Ranges.within("neighbours", this.neighbours.size(), 0, MAX_NEIGHBOURS);
    }

    @Override
    public void build(App app) {
        Borders borders = new Borders(zone, neighbours);
        Travel.install(app.insertResource(new LocalZone(zone)), borders);
        app.insertResource(borders).pluginAccess().declareContent(borders);
        app.pluginAccess().amendLoads(migrated -> requireOwn(app.world().resource(Ledger.class)));
    }

    private void requireOwn(Ledger loaded) {
        if (!loaded.zone().equals(zone)) {
            throw new ConfigurationException("The save is of zone " + Text.quote(loaded.zone()) + ", and this is zone "
                    + Text.quote(zone) + ". Give each zone a save of its own.");
        }
    }

    private static String checked(String name) {
        if (!name.matches("[\\w.-]{1,64}")) {
            throw new IllegalArgumentException("The zone's name " + Text.quote(name)
                    + " is not 1 to 64 ASCII letters, digits, dots, dashes and underscores.");
        }
        return name;
    }
}
