package game

import dev.covey.ecs.Component
import dev.covey.ecs.GameSystem

@Component(mutable = false)
data class Fixed(val x: Int)

// expect: Names.write writes Fixed, which is immutable
@GameSystem fun write(fixed: FixedMut) {}

object Lost {
    // expect: Lost.read takes Nothingness, which cannot be found
    @GameSystem fun read(value: Nothingness?) {}
}
