package game

import dev.covey.ecs.App
import dev.covey.ecs.Commands
import dev.covey.ecs.Component
import dev.covey.ecs.Entity
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Input
import dev.covey.ecs.Inputs
import dev.covey.ecs.MessageReader
import dev.covey.ecs.Query
import dev.covey.ecs.QueryData
import dev.covey.ecs.Schedules
import dev.covey.ecs.With
import dev.covey.ecs.replay.DeterminismCheck
import dev.covey.ecs.replay.Recorder
import dev.covey.ecs.replay.Replay
import dev.covey.ecs.save.Saves
import dev.covey.net.ClientConnected
import dev.covey.net.ClientPlugin
import dev.covey.net.LinkQuality
import dev.covey.net.Owner
import dev.covey.net.Predicted
import dev.covey.net.Replicated
import dev.covey.net.ServerPlugin
import dev.covey.net.SimulatedNetwork
import dev.covey.rng.GlobalRng
import dev.covey.rng.RngPlugin
import java.nio.file.Path
import kotlin.math.sign

// snippet: data
@Component
@Replicated
data class Position(val x: Int)

@Component
@Replicated
data object Coin

@Component
@Replicated
data class Purse(val coins: Int = 0)

@Input
data class Keys(val direction: Int)

@QueryData
interface Player {
    val position: Position
    val purse: PurseMut
}
// snippet: end

// snippet: systems
@GameSystem
fun scatter(commands: Commands, rng: GlobalRng) {
    repeat(20) { commands.spawn(Coin, Position(rng.intBetween(1, 100))) }
}

@GameSystem
fun welcome(arrivals: MessageReader<ClientConnected>, commands: Commands) {
    for (arrival in arrivals) {
        commands.spawn(Position(0), Purse(), Owner(arrival.client), Predicted())
    }
}

@GameSystem
fun walk(position: PositionMut, owner: Owner, keys: Inputs<Keys>) {
    position.x += keys.of(owner.client).direction.sign
}

@GameSystem
@With(Coin::class)
fun collect(coin: Entity, at: Position, players: Query<Player>, commands: Commands) {
    val finder = players.firstOrNull { it.position == at } ?: return
    finder.purse.coins++
    commands.despawn(coin)
}
// snippet: end

// snippet: game
fun game(seed: Long): App = App()
    .addPlugins(RngPlugin.seeded(seed))
    .addSystems(Schedules.STARTUP, CoinsSystems.scatter())
    .addSystems(Schedules.FIXED_UPDATE, CoinsSystems.welcome(), CoinsSystems.walk(), CoinsSystems.collect())
// snippet: end

// Stands in for a player, who joins and holds the right arrow down.
fun press(app: App) {
    if (app.tickCount() == 0L) {
        app.send(ClientConnected(0))
    }
    app.input(Keys(1))
}

fun App.advance(ticks: Int) = repeat(ticks) {
    press(this)
    tick()
}

fun App.show(label: String) {
    val player = world().query(Player::class.java).single()
    println("$label: ${player.position} ${player.purse}")
}

fun play() = game(42).use { app ->
    app.advance(60)
    app.show("after a second")
}

fun check() {
    DeterminismCheck.of(::game).player(::press).verify()
    println("every run agrees")
}

fun save(file: Path) = game(42).use { today ->
    game(0).use { tomorrow ->
        today.advance(30)
        Saves.write(today, file)
        Saves.load(tomorrow, file)
        tomorrow.show("loaded")

        today.advance(30)
        tomorrow.advance(30)
        println("same world: ${today.digest() == tomorrow.digest()}")
    }
}

fun replay(file: Path) {
    game(42).use { live -> Recorder.start(live, file).use { live.advance(60) } }
    game(0).use { viewer ->
        Replay.read(file).play(viewer).use { playback ->
            println("in sync: ${playback.verify().isEmpty}")
            viewer.show("at the end")
            playback.seek(30)
            viewer.show("back at tick 30")
        }
    }
}

fun network() {
    val network = SimulatedNetwork(1).quality(LinkQuality.perfect().latencyTicks(4).loss(0.05))
    game(42).addPlugins(ServerPlugin(network.listen())).use { server ->
        App().addPlugins(ClientPlugin(network.connect())).use { client ->
            client.addSystems(Schedules.FIXED_UPDATE, CoinsSystems.walk())
            for (tick in 0..<200) {
                client.input(Keys(if (tick in 100..<160) 1 else 0))
                server.tick()
                network.tick()
                client.tick()
                if (tick == 100 || tick == 199) {
                    client.show("client at $tick")
                    server.show("server at $tick")
                }
            }
        }
    }
}

fun main() {
    play()
    check()
    save(Path.of("coins.covey"))
    replay(Path.of("coins.replay"))
    network()
}
