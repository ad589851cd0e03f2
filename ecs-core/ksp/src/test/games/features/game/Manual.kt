package game

import dev.covey.ecs.Component
import dev.covey.ecs.Entity
import dev.covey.ecs.FixedTime
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Indexed
import dev.covey.ecs.StableName

// snippet: fields
@JvmInline
value class Metres(val value: Float)

sealed interface Plan {
    data object Rest : Plan

    data class Chase(val prey: Entity) : Plan
}

@Component
data class Wolf(
    @Indexed val pack: Int,
    @StableName("sight") val range: Metres = Metres(20f),
    val plan: Plan = Plan.Rest,
    val mate: Entity? = null,
    val howls: List<Long> = emptyList(),
) {
    init {
        require(range.value > 0) { "A wolf must see something." }
    }
}
// snippet: end

// snippet: views
@GameSystem
fun howl(wolf: WolfMut, time: FixedTime) {
    if (wolf.mate == null && wolf.plan == Plan.Rest) {
        wolf.range = Metres(wolf.range.value + 1)
        wolf.addToHowls(time.tick())
    }
}
// snippet: end
