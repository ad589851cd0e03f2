package game

import dev.covey.ecs.Component
import dev.covey.ecs.Default
import dev.covey.ecs.Entity
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Input
import dev.covey.ecs.Requires
import dev.covey.ecs.Transient
import dev.covey.net.Replicated
import gear.Carat
import gear.Ring
import gear.WeightMut

@Component data class Life(val max: Int = 100, val points: Int = max, val name: String? = "nobody")

data class Stats(val speed: Int = 1, val luck: Int = 2)

@Component
data class Range(val least: Int = 0, val step: Int = 1, val unit: Carat = Carat(), val most: Int = 10) {
    init {
        require(least <= most) { "least is above most" }
    }
}

@Component @Replicated
data class Hero(val level: Int, val stats: Stats = Stats(luck = level), val friend: Entity? = null)

@Component
data class Hunger(val level: Int) {
    companion object {
        @Default val FED = Hunger(3)
    }
}

@Component
@Requires(Life::class, Hunger::class)
data object Alive

@Component @Replicated
data class Hand(val ring: Ring, val pair: Pair<Int, String>, val wait: Int = 0)

@Input data class Stick(val x: Int, val gain: Int = 5)

@Component @Transient
data class Sprite(var frame: Int)

@Target(AnnotationTarget.VALUE_PARAMETER)
annotation class Label(val text: String, val size: Long = 2, val tags: IntArray = [1])

@Component data class Door(@Label("wide") val isOpen: Boolean?)

@GameSystem
fun animate(sprite: Sprite) {
    sprite.frame++
}

@GameSystem
fun gain(weight: WeightMut, stick: Stick) {
    weight.grams += stick.gain
}

@GameSystem
fun widen(range: RangeMut) {
    range.least += 6
}

@Component class Lit

@GameSystem
fun relight(lit: LitMut) {
    check(!lit.setIfDifferent(Lit()))
}

@GameSystem
fun knock(door: DoorMut) {
    door.isOpen = door.isOpen == null
}

// It has too many defaults for a call for each combination of them.
@Component
data class Tuning(
    val least: Int = 0,
    val a: Int = 1,
    val b: Int = 2,
    val c: Int = 3,
    val d: Int = 4,
    val e: Int = 5,
    val f: Int = 6,
    val most: Int = 10,
    val last: Int = most,
) {
    init {
        require(least <= most)
    }
}
