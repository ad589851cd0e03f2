package dev.covey.ecs.internal.snapshot;

/** How far the simulation has come, and whether it has been here before. A step is a tick, or input taken while paused. */
public final class Timeline {
    private boolean started;
    private long tick;
    private long step;
    private long furthestStep;
    private long breaks;

    public boolean isStarted() {
        return started;
    }

    public void markStarted() {
        started = true;
    }

    public long tick() {
        return tick;
    }

    public long step() {
        return step;
    }

    /** Returns how often the state has been replaced or cut off from its future. */
    public long breaks() {
        return breaks;
    }

    /** Returns whether the step that is running, or the next, has run before. */
    public boolean isRerun() {
        return step < furthestStep;
    }

    public void completeStep(boolean paused) {
        tick += paused ? 0 : 1;
        step++;
        furthestStep = Math.max(furthestStep, step);
    }

    /** Renumbers the latest tick, and keeps the furthest step where it is. */
    public void moveClock(long latestTick) {
        step += latestTick - tick;
        tick = latestTick;
        breaks++;
    }

    public void forgetFuture() {
        furthestStep = step;
    }

    public Timeline copy() {
        Timeline copy = new Timeline();
        copy.copyFrom(this);
        return copy;
    }

    public void copyFrom(Timeline other) {
        started = other.started;
        tick = other.tick;
        step = other.step;
        furthestStep = other.furthestStep;
        breaks = other.breaks;
    }

    void moveTo(WorldImage image) {
        started = image.started;
        tick = image.tick;
        step = image.step;
        breaks++;
    }
}
