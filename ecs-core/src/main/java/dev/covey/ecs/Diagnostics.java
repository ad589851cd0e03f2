package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What tools need of an app. Nothing here but {@link #edit} changes anything that the simulation can see. */
public interface Diagnostics {
    /** Returns the schedules that have systems. */
    List<Schedule> schedules();

    /** Returns how a schedule runs, and why. */
    ScheduleReport report(Schedule schedule);

    /** Returns how many threads may run systems, the caller's included. */
    int threads();

    /** Starts timing every system from zero, or stops. Flight Recorder events need no such call. */
    Diagnostics profile(boolean on);

    /** Returns whether systems are being timed. */
    boolean isProfiling();

    /** Returns the time of each system while profiling was last on, schedule by schedule. */
    List<SystemTime> times();

    /** Returns an entity and its components as one line of text. Secret state is left out. */
    String dump(Entity entity);

    /** Returns the simulated resources and up to {@code maxEntities} entities as text, one to a line. */
    String dump(int maxEntities);

    /**
     * Offers a table of figures to tools, such as the inspector, which shows it as a panel. The source is asked only while
     * a tool shows or records it, on the app's thread and between ticks.
     *
     * @throws ConfigurationException if the title is taken
     */
    Subscription publish(String title, Supplier<Figures> source);

    /** Returns the sources of the published figures by title, in the order of publishing. */
    Map<String, Supplier<Figures>> published();

    /**
     * Offers texts to tools, such as the inspector, which shows them under this title and lets its user edit them.
     *
     * @throws ConfigurationException if the title is taken
     */
    Subscription offerTexts(String title, EditableTexts texts);

    /** Returns the offered texts by title, in the order of offering. */
    Map<String, EditableTexts> offeredTexts();

    /** Declares that the app's state is decided elsewhere, until the handle is closed. Edits are then refused with its reason. */
    Subscription declareControl(ExternalControl control);

    /** Returns what decides the app's state, unless the app itself does. Of several, one that does not wait comes first. */
    Optional<ExternalControl> externalControl();

    /** Calls a probe between ticks and frames, until the handle is closed. */
    Subscription attach(Probe probe);

    /** Returns a view of the world as it is now, transient data included. */
    WorldView view();

    /** Returns a view of a snapshot. Looking back this way needs no restore, so it suits any app. */
    WorldView view(Snapshot snapshot);

    /** Returns the memory of a snapshot's arrays, shared ones included, counting 4 bytes for a reference. */
    long bytesOf(Snapshot snapshot);

    /**
     * Changes one field now. Simulated state changes in a step that does nothing else and in which no time passes, so
     * recorders and rollback see the edit as input.
     *
     * @throws CoveyException if the edit does not fit or the state is {@linkplain #declareControl controlled from outside}; nothing has changed then
     */
    void edit(Edit edit);
}
