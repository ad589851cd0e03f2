package dev.covey.bench.contender;

/** A world of entities that each have a position and a velocity of three floats. */
public interface Contender extends AutoCloseable {
    float DELTA = 1 / 60f;

    /** The number of tags, which make 64 sets. */
    int TAGS = 6;

    static Contender named(String name) {
        return switch (name) {
            case "covey" -> new CoveyContender(CoveyContender.Style.PLAIN);
            case "covey-sparse" -> new CoveyContender(CoveyContender.Style.SPARSE);
            case "covey-query" -> new CoveyContender(CoveyContender.Style.QUERY);
            case "arrays" -> new ArraysContender();
            case "artemis" -> new ArtemisContender();
            case "dominion" -> new DominionContender();
            case "ashley" -> new AshleyContender();
            default -> throw new IllegalArgumentException("contender=" + name);
        };
    }

    /** Spawns entities one by one, at the origin with velocity (1, 2, 3), and keeps their handles by number. */
    void spawn(int count);

    /** Gives each entity the tags that are the low bits of its number. */
    void fragment();

    /** Adds velocity times {@link #DELTA} to every position. */
    void move();

    /** Despawns these entities, and then spawns one for each. */
    void respawn(int[] numbers);

    /** Adds a component to these entities, and then removes it. */
    void addAndRemove(int[] numbers);

    /** Adds a component to all that have a position, and then removes it from all. */
    void addToAllAndRemove();

    /** Looks up these entities' positions, and returns the sum of their x. */
    float sumX(int[] numbers);

    @Override
    default void close() {}
}
