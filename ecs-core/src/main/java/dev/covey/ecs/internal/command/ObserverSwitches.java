package dev.covey.ecs.internal.command;

import dev.covey.ecs.RemovedObservers;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Storage;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Knows which of the named observers have been removed. For the simulation's that is state, in {@link RemovedObservers}. */
public final class ObserverSwitches {
    private final Storage storage;
    private final Map<String, Boolean> simulatedByName = new TreeMap<>();
    private final Set<String> removedFromPresentation = new HashSet<>();

    ObserverSwitches(Storage storage) {
        this.storage = storage;
    }

    public void requireNew(String name) {
        if (simulatedByName.containsKey(name)) {
            throw new ConfigurationException("Two observers are named " + Text.quote(name) + ". Rename one.");
        }
    }

    public void declare(String name, boolean simulated) {
        simulatedByName.put(name, simulated);
    }

    public boolean isRemoved(String name) {
        return (isSimulated(name) ? removedFromSimulation() : removedFromPresentation).contains(name);
    }

    /** Removes an observer or brings it back. */
    public void setRemoved(String name, boolean removed) {
        storage.guard().requireOwner();
        if (isRemoved(name) == removed) {
            return;
        }
        if (!isSimulated(name)) {
            toggle(removedFromPresentation, name);
            return;
        }
        storage.guard().requireWritable("observer " + Text.quote(name));
        Set<String> names = new HashSet<>(removedFromSimulation());
        toggle(names, name);
        if (names.isEmpty()) {
            cell().clear();
        } else {
            cell().set(new RemovedObservers(names));
        }
    }

    private static void toggle(Set<String> names, String name) {
        if (!names.remove(name)) {
            names.add(name);
        }
    }

    private boolean isSimulated(String name) {
        Boolean simulated = simulatedByName.get(name);
        if (simulated == null) {
            throw new ConfigurationException("There is no observer named " + Text.quote(name) + ": the app has "
                    + simulatedByName.keySet() + ". Add it with app.addObserver(ObserverConfig.of(name, ...)).");
        }
        return simulated;
    }

    private Set<String> removedFromSimulation() {
        Cell cell = cell();
        return cell.isPresent() ? ((RemovedObservers) cell.get()).names() : Set.of();
    }

    private Cell cell() {
        return storage.cells().resource(RemovedObservers.class);
    }
}
