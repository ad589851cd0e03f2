@file:Suppress("ktlint:standard:function-naming")

package game

import dev.covey.ecs.App
import dev.covey.ecs.Component
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Message
import dev.covey.ecs.MessageReader
import dev.covey.ecs.Schedules
import dev.covey.net.InRoom
import dev.covey.net.InRoomMut
import gear.Carat
import gear.Case
import gear.CaseMut
import gear.Metal
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy

@Component
internal data class Bag(
    val tags: Set<String> = setOf("new"),
    val ore: Map<Metal, List<Carat>> = mapOf(Metal.TIN to emptyList()),
    val plans: List<Plan>? = null,
    val `in`: List<Int> = emptyList(),
)

@Message data object Clink

@Component data class Clinks(val heard: Int)

@GameSystem
internal fun stow(bag: BagMut, case: CaseMut, place: InRoomMut, marks: MarksMut) {
    bag.tags += "worn"
    bag.tags -= "new"
    bag.ore += Metal.IRON to listOf(Carat(9))
    bag.ore -= Metal.TIN
    bag.plans = bag.plans.orEmpty() + Plan.Rest
    bag.`in` += 1
    case.metals += Metal.AURUM
    place.rooms += "cave"
    marks.all += Marks.Mark(3)
}

@GameSystem
fun addInPlace(case: CaseMut) {
    case.metals().add(Metal.TIN)
}

@GameSystem
fun listen(clinks: MessageReader<Clink>, total: ClinksMut) {
    total.heard += clinks.asSequence().count()
}

class CollectionChecks {
    fun `plus and minus assign to the collections of Kotlin's and Java's data, here or in a library`() =
        App().addSystems(Schedules.FIXED_UPDATE, CollectionChecksSystems.stow()).use { app ->
            val entity = app.world().spawn(Bag(), Case(emptyList()), InRoom(setOf("hall")), Marks(emptyList()))
            app.tick()
            assertThat(app.world().componentsOf(entity)).containsExactlyInAnyOrder(
                Bag(setOf("worn"), mapOf(Metal.IRON to listOf(Carat(9))), listOf(Plan.Rest), listOf(1)),
                Case(listOf(Metal.AURUM)),
                InRoom(setOf("cave", "hall")),
                Marks(listOf(Marks.Mark(3))),
            )
        }

    fun `a change in place through Java's method fails with the fix`() =
        App().addSystems(Schedules.FIXED_UPDATE, CollectionChecksSystems.addInPlace()).use { app ->
            app.world().spawn(Case(emptyList()))
            assertThatThrownBy(app::tick).hasMessageContainingAll("addInPlace", "read-only", "addToItems")
        }

    fun `a sequence of messages counts each once`() =
        App().addSystems(Schedules.FIXED_UPDATE, CollectionChecksSystems.listen()).use { app ->
            val entity = app.world().spawn(Clinks(0))
            repeat(2) { app.send(Clink) }
            repeat(3) { app.tick() }
            assertThat(app.world().get(entity, Clinks::class.java)).isEqualTo(Clinks(2))
        }
}
