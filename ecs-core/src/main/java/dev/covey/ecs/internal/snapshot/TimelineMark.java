package dev.covey.ecs.internal.snapshot;

/** Where an app's timeline was when its follower last caught up. It shows whether the follower has missed anything. */
public final class TimelineMark {
    private final Timeline timeline;
    private long step;
    private long breaks;

    public TimelineMark(Timeline timeline) {
        this.timeline = timeline;
        moveToPresent();
    }

    public void moveToPresent() {
        step = timeline.step();
        breaks = timeline.breaks();
    }

    /** Returns whether the state has been replaced since. */
    public boolean hasJumped() {
        return breaks != timeline.breaks();
    }

    public boolean isCurrent() {
        return !hasJumped() && step == timeline.step();
    }

    public boolean isOneStepBehind() {
        return !hasJumped() && step + 1 == timeline.step();
    }
}
