package gear

import dev.covey.ecs.Component
import dev.covey.ecs.StableName
import dev.covey.net.Quantize

enum class Metal {
    TIN,

    @StableName("GOLD")
    AURUM,
    IRON,
}

@JvmInline value class Carat(val value: Int = 18)

sealed interface Gem {
    data object None : Gem

    data class Ruby(val size: Carat) : Gem
}

data class Ring(
    val metal: Metal,
    val gem: Gem = Gem.None,
    @Quantize(min = 0.0, max = 1.0, step = 0.25) @StableName("shine") val polish: Float = 1f,
)

@Component data class Weight(val grams: Int)

var polished = 0

fun polish() {
    polished++
}

@Component data class Case(val metals: List<Metal>)
