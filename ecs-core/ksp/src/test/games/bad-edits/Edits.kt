package game

import dev.covey.ecs.Component

@Component data class Bag(val tags: Set<String>, val gems: Map<String, Int>?)

fun add(bag: BagMut) = bag.tags.add("worn")

fun clear(bag: BagRef) = bag.gems?.clear()
