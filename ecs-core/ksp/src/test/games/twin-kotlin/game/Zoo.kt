package game

import dev.covey.ecs.AnyOf
import dev.covey.ecs.App
import dev.covey.ecs.Bundle
import dev.covey.ecs.Commands
import dev.covey.ecs.Component
import dev.covey.ecs.Conditions
import dev.covey.ecs.Entity
import dev.covey.ecs.FixedTime
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Index
import dev.covey.ecs.Indexed
import dev.covey.ecs.Input
import dev.covey.ecs.Latched
import dev.covey.ecs.LinkType
import dev.covey.ecs.Local
import dev.covey.ecs.Message
import dev.covey.ecs.MessageReader
import dev.covey.ecs.MessageWriter
import dev.covey.ecs.NextState
import dev.covey.ecs.On
import dev.covey.ecs.Query
import dev.covey.ecs.QueryData
import dev.covey.ecs.Requires
import dev.covey.ecs.Resource
import dev.covey.ecs.Schedules
import dev.covey.ecs.StableName
import dev.covey.ecs.SystemSet
import dev.covey.ecs.Systems
import dev.covey.ecs.UseCodec
import dev.covey.ecs.With
import dev.covey.ecs.Without
import dev.covey.ecs.World
import dev.covey.ecs.codec.ByteReader
import dev.covey.ecs.codec.ByteWriter
import dev.covey.ecs.codec.Codec
import dev.covey.ecs.transform.Transform2
import dev.covey.ecs.transform.Transform2Mut
import dev.covey.ecs.transform.TransformPlugin
import dev.covey.net.Quantize
import dev.covey.rng.GlobalRng
import dev.covey.rng.RngPlugin
import java.util.function.Consumer
import java.util.function.LongFunction

enum class Diet {
    MEAT,

    @StableName("GRASS")
    PLANTS,
}

enum class Hour {
    DAY,

    @StableName("DARK")
    NIGHT,
}

@JvmInline value class Grams(val value: Int)

data class Span<T>(val least: T, val most: T)

typealias Litter = Span<Grams>

sealed class Mood {
    data object Calm : Mood()

    data class Hunting(val prey: Entity, val hunger: Grams) : Mood()
}

class Notes {
    var count = 0
}

object NotesCodec : Codec<Notes> {
    override fun write(value: Notes, out: ByteWriter) {
        out.writeInt(value.count)
    }

    override fun read(input: ByteReader) = Notes().apply { count = input.readInt() }
}

@Component
data class Position(@Quantize(min = -9.0, max = 9.0, step = 0.5) val x: Float, @StableName("north") val y: Float)

@Component data class Velocity(val x: Float = 1f, val y: Float = x / 2)

@Component
data class Health(val points: Int, val max: Int) {
    init {
        require(points <= max)
    }
}

@Component
@Requires(Velocity::class)
data class Animal(
    @Indexed val diet: Diet,
    val weight: Grams,
    val mate: Entity?,
    val age: Int?,
    val ration: Grams?,
    val mood: Mood,
    val litter: Litter,
    val isAwake: Boolean,
    val default: Int,
) {
    val isOld: Boolean
        get() = (age ?: 0) > 5
}

@Component
internal data class Diary(
    val moods: List<Mood>,
    val words: Set<String>,
    internal val eaten: Map<Diet, Grams>,
    @JvmField val paths: LinkedHashSet<Int>,
    @UseCodec(NotesCodec::class) val notes: Notes,
)

@Component @JvmInline
value class Stamina(val value: Int)

@Component data object Wild

@Component(sparse = true)
class Marked

@Component
enum class Stance {
    STANDING,
    LYING,
}

@Component @LinkType
data class Likes(val target: Entity, val amount: Int)

@Bundle data class Beast(val position: Position, val health: Health, val stamina: Stamina)

@Resource @JvmRecord
data class Tally(val sum: Long, val roars: Int, val fed: Int)

@Message data class Roar(val from: Entity, val force: Grams)

@Input data class Keys(val push: Int, @Latched val feed: Boolean)

data class Count(val runs: Int)

data class Bell(val times: Int)

data class Phase(val number: Int) : SystemSet

interface Row<T> {
    fun entity(): Entity

    val animal: T
}

@QueryData
@Without(Marked::class)
interface Sleeper : Row<AnimalMut> {
    val wild: Wild?

    val isWild: Boolean
        get() = wild != null
}

@GameSystem
internal fun open(commands: Commands, rng: GlobalRng) {
    for (i in 0..<30) {
        val diet = if (i % 3 == 0) Diet.MEAT else Diet.PLANTS
        commands.spawn(
            Beast(Position(rng.floatBetween(-9f, 9f), i.toFloat()), Health(i, 100), Stamina(i)),
            Animal(diet, Grams(i), null, null, null, Mood.Calm, Span(Grams(1), Grams(i)), false, 0),
            Diary(listOf(), setOf(), mapOf(), LinkedHashSet(), Notes()),
            Stance.STANDING,
            Transform2.IDENTITY,
            if (i % 2 == 0) Wild else Marked(),
        )
    }
    commands.spawn(Trough(Feed.Hay(2), 0, Grams(5)), Position(0f, 0f))
}

@GameSystem
fun move(p: PositionMut, v: Velocity, keys: Keys, time: FixedTime) {
    p.x += v.x * time.deltaSeconds() * keys.push
    p.y += v.y * time.deltaSeconds()
}

@GameSystem
fun place(transform: Transform2Mut, p: PositionRef) {
    transform.x += p.x
}

@GameSystem
@With(Wild::class)
fun heal(health: HealthMut, stamina: Stamina, stance: StanceMut) {
    health.points = (health.points + stamina.value) % health.max
    stance.setIfDifferent(if (health.points > 50) Stance.STANDING else Stance.LYING)
}

@GameSystem
fun pair(sleepers: Query<Sleeper>, byDiet: Index<Animal, Diet>, count: Local<Count>, commands: Commands) {
    count.set(Count(count.get().runs + 1))
    var last: Entity? = null
    for (each in sleepers) {
        val animal = each.animal
        animal.mate = last
        animal.age = if (animal.get().isOld) null else (animal.age ?: 0) + 1
        animal.ration = animal.age?.let(::Grams)
        animal.weight = Grams(animal.weight.value + byDiet.all(Diet.MEAT).size)
        animal.isAwake = !animal.isAwake && each.isWild
        animal.default += animal.litter.most.value
        if (last != null && count.get().runs == 3) {
            animal.mood = Mood.Hunting(last, animal.weight)
            commands.link(each.entity(), Likes(last, 1))
        }
        last = each.entity()
    }
}

@GameSystem
fun bond(likes: LikesMut) {
    likes.amount += 2
}

@GameSystem
internal fun fill(trough: TroughMut, keys: Keys) {
    trough.fill++
    if (keys.feed) {
        trough.feed = Feed.Treat.APPLE
        trough.capacity = Grams(trough.capacity.value + 1)
    }
}

@GameSystem fun isEven(time: FixedTime) = time.tick() % 2 == 0L

fun ring(world: World, on: On<Bell>) {
    val tally = world.resource(Tally::class.java)
    world.insertResource(tally.copy(fed = tally.fed + on.event().times))
}

object Keeper {
    @GameSystem
    @AnyOf(changed = [Animal::class], added = [Diary::class])
    @AnyOf(with = [Wild::class, Marked::class])
    internal fun write(self: Entity, diary: DiaryMut, animal: Animal, roars: MessageWriter<Roar>) {
        diary.addToMoods(animal.mood)
        if (diary.moods.size > 3) {
            diary.removeFromMoodsAt(0)
        }
        diary.addToWords("w${animal.weight.value % 7}")
        diary.putInEaten(animal.diet, animal.weight)
        diary.paths += animal.weight.value % 5
        diary.notes.count++
        roars.send(Roar(self, animal.weight))
    }

    @GameSystem
    fun listen(roars: MessageReader<Roar>, tally: TallyMut, next: NextState<Hour>, commands: Commands) {
        for (roar in roars) {
            tally.sum = tally.sum * 31 + roar.force.value
            tally.roars++
        }
        next.set(if (tally.roars % 2 == 0) Hour.DAY else Hour.NIGHT)
        commands.trigger(Bell(2))
    }
}

class Vet(private val dose: Int) {
    @GameSystem
    fun treat(stamina: StaminaMut) {
        stamina.value = stamina.value % 9 + dose
    }

    companion object {
        @GameSystem
        fun rest(velocity: VelocityMut) {
            velocity.x *= 0.99f
        }
    }
}

class Game :
    LongFunction<App>,
    Consumer<App> {
    override fun apply(seed: Long): App = App()
        .addPlugins(RngPlugin.seeded(seed), TransformPlugin.headless())
        .initState(Hour.DAY)
        .insertResource(Tally(0, 0, 0))
        .addObserver(Bell::class.java, ::ring)
        .addSystems(Schedules.STARTUP, ZooSystems.open())
        .configureSets(Schedules.FIXED_UPDATE, Systems.set(Phase(1)).runIf(ZooSystems.isEven()))
        .addSystems(
            Schedules.FIXED_UPDATE,
            ZooSystems.move(),
            ZooSystems.place(),
            ZooSystems.heal().inSet(Phase(1)),
            ZooSystems.pair(),
            ZooSystems.bond(),
            ZooSystems.fill(),
            KeeperSystems.write(),
            KeeperSystems.listen(),
            VetSystems.treat(Vet(2)),
            VetSystems.rest().runIf(Conditions.inState(Hour.NIGHT)),
            GateSystems.push(),
        )

    override fun accept(app: App) {
        app.input(Keys(1, app.tickCount() % 9 == 0L))
        app.input(Keys(app.tickCount().toInt() % 3, false))
    }
}
