package game

import dev.covey.ecs.Component
import dev.covey.ecs.GameSystem
import kotlin.math.sin
import kotlin.properties.Delegates

const val LIMIT = 3
val steps = intArrayOf(1, 2, 3)
val names = listOf("a", "b")
val table by lazy { mapOf(1 to 2) }
val noise by lazy { Math.random() }
val log = mutableListOf<Int>()
val lazyLog by lazy { mutableListOf<Int>() }
var observed by Delegates.notNull<Int>()

@Suppress("covey:determinism")
var allowed = 0

private fun note(value: Int) = log.add(value)

private fun twice(action: (Int) -> Any) = action(1) == action(2)

object Counter {
    var count = 0

    @GameSystem
    fun count(life: Life) {
        // expect: The mutable static count is outside snapshots
        count += life.points
    }
}

@GameSystem
fun pure(life: LifeMut) {
    life.points = (steps.sum() + names.map { it.length }.sorted().first() + table.getValue(1)).coerceAtMost(LIMIT)
    life.max = gear.Metal.entries.sumOf { if (it == gear.Metal.TIN) it.ordinal else "$it".length }
}

@GameSystem
fun appends(life: Life) {
    log += life.points
}

@GameSystem fun reads(life: LifeMut) = life.points(log.size)

@GameSystem
fun refers(life: Life) {
    twice(::note)
}

@GameSystem
fun appendsLazily(life: Life) {
    lazyLog.add(life.points)
}

@GameSystem
fun delegates(life: Life) {
    observed = life.points
}

@GameSystem
fun suppressed(life: Life) {
    allowed++
}

@GameSystem fun gamble(life: LifeMut) = life.points(noise.toInt())

@GameSystem fun callsLibrary(life: Life) = gear.polish()

private fun wave(x: Double): Double {
    // expect: Math.sin can differ
    return sin(x)
}

object Waves {
    @GameSystem
    internal fun bob(life: LifeMut) {
        life.points = wave(life.points.toDouble()).toInt()
    }

    @GameSystem
    @Suppress("covey:determinism")
    fun trusted(life: Life) {
        require(listOf(1).any { System.nanoTime() != 0L })
    }
}

@Component
data class Lucky(val size: gear.Carat) {
    init {
        require(Math.random() < 2)
    }
}
