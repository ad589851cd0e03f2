package dev.covey.definitions.internal.live;

import dev.covey.definitions.internal.document.FromEarlierText;
import dev.covey.ecs.Resource;
import dev.covey.ecs.StableName;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a world keeps of definitions that are no longer in force. Most worlds never need one.
 *
 * @param era how many loads have put other files in force
 * @param earlier the texts that some entities last followed, by the keys of their {@link FromEarlierText}
 */
@Resource
@StableName("dev.covey.definitions.DefinitionHistory")
public record DefinitionHistory(int era, ActiveDefinitions earlier) {
    private static final DefinitionHistory NONE = new DefinitionHistory(0, new ActiveDefinitions(new TreeMap<>()));

    static DefinitionHistory of(World world) {
        return world.findResource(DefinitionHistory.class).orElse(NONE);
    }

    /** Puts a game's own files in force in a save that was made with others. Its entities keep their values. */
    static void beginEra(World world, ActiveDefinitions own) {
        ActiveDefinitions saved = world.findResource(ActiveDefinitions.class).orElse(own);
        DefinitionHistory history = of(world);
        world.insertResource(own);
        world.insertResource(new DefinitionHistory(history.era + 1, history.earlier));
        keepTexts(world, saved.texts(), own);
    }

    /**
     * Marks the entities that are behind the definitions in force, and keeps just the texts that marks name.
     *
     * @param followed by definition, the text that its unmarked entities last followed
     */
    static void keepTexts(World world, Map<String, String> followed, ActiveDefinitions inForce) {
        DefinitionHistory history = of(world);
        SortedMap<String, String> kept = new TreeMap<>();
        InstanceIndex.byOrigin(world).forEach((origin, instances) -> {
            String text = origin.isCurrent()
                    ? followed.get(origin.definition())
                    : history.earlier.texts().get(origin.earlierKey());
            if (text == null || text.equals(inForce.texts().get(origin.definition()))) {
                instances.all().forEach(entity -> world.remove(entity, FromEarlierText.class));
            } else {
                FromEarlierText mark = new FromEarlierText(keyOf(text));
                kept.put(mark.key(), text);
                if (origin.isCurrent()) {
                    instances.all().forEach(entity -> world.insert(entity, mark));
                }
            }
        });
        if (!kept.equals(history.earlier.texts())) {
            world.insertResource(new DefinitionHistory(history.era, new ActiveDefinitions(kept)));
        }
    }

    private static String keyOf(String text) {
        ByteWriter bytes = new ByteWriter();
        bytes.writeString(text);
        return Long.toHexString(bytes.digest());
    }
}
