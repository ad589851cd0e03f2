package dev.covey.ecs.internal.transform;

/**
 * The components and the arithmetic of one number of dimensions.
 *
 * @param <L> the transform relative to the parent
 * @param <G> the transform relative to the world, whose default is the world's origin
 * @param <D> the transient component that says where to draw
 */
public abstract class Space<L, G, D> {
    final Class<L> local;
    final Class<G> global;
    final Class<D> drawn;

    protected Space(Class<L> local, Class<G> global, Class<D> drawn) {
        this.local = local;
        this.global = global;
        this.drawn = drawn;
    }

    protected abstract G place(G parent, L child);

    protected abstract L blend(L from, L to, float fraction);

    protected abstract D drawnAt(G pose);

    protected abstract G poseOf(D drawn);
}
