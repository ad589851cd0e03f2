// The main table's work in EnTT, as lines for bench/results.tsv. docs/benchmarks.md has the command.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <entt/entity/registry.hpp>
#include <malloc.h>
#include <memory>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr int ENTITIES = 100'000;
constexpr int BATCH = 10'000;
constexpr float DELTA = 1 / 60.f;

struct Position { float x, y, z; };
struct Velocity { float x, y, z; };
struct Health { int points; };
struct Life { int ticks; };
template <int> struct Tag {};

volatile float sink;

// Three warm-up and four measured iterations, as in JMH. Only `work` is timed.
template <class Work, class Prepare>
void measure(const std::string &name, const char *with, int units, Work work, Prepare prepare) {
    using Clock = std::chrono::steady_clock;
    double sum = 0, squares = 0;
    for (int iteration = -3; iteration < 4; iteration++) {
        std::chrono::duration<double, std::nano> spent{};
        long runs = 0;
        for (; spent < std::chrono::milliseconds(150); runs++) {
            prepare();
            auto start = Clock::now();
            work();
            spent += Clock::now() - start;
        }
        double nanos = iteration < 0 ? 0 : spent.count() / runs / units;
        sum += nanos;
        squares += nanos * nanos;
    }
    double deviation = std::sqrt(std::max(0.0, squares - sum * sum / 4) / 3);
    std::printf("native\t%s\t%s\t%.4f\t%.4f\tNaN\n", name.c_str(), with, sum / 4, deviation);
}

template <class Work> void measure(const std::string &name, const char *with, int units, Work work) {
    measure(name, with, units, work, [] {});
}

// Seeded batches of different entity numbers.
class Picks {
  public:
    Picks(int count, int size) {
        std::mt19937 random(7);
        std::vector<int> numbers(ENTITIES);
        std::iota(numbers.begin(), numbers.end(), 0);
        while (count--) {
            for (int i = 0; i < size; i++) std::swap(numbers[i], numbers[i + random() % (ENTITIES - i)]);
            batches.emplace_back(numbers.begin(), numbers.begin() + size);
        }
    }
    const std::vector<int> &next() { return batches[taken++ % batches.size()]; }

  private:
    std::vector<std::vector<int>> batches;
    std::size_t taken = 0;
};

struct World {
    entt::registry registry;
    entt::storage_for_t<Position> &positions = registry.storage<Position>();
    entt::storage_for_t<Velocity> &velocities = registry.storage<Velocity>();
    entt::storage_for_t<Health> &healths = registry.storage<Health>();
    std::vector<entt::entity> handles;

    explicit World(int count) { spawn(count); }

    entt::entity spawnOne() {
        auto entity = registry.create();
        positions.emplace(entity, 0.f, 0.f, 0.f);
        velocities.emplace(entity, 1.f, 2.f, 3.f);
        return entity;
    }
    void spawn(int count) {
        handles.resize(count);
        for (auto &handle : handles) handle = spawnOne();
    }
    void spawnBatch(int count) {
        handles.resize(count);
        registry.create(handles.begin(), handles.end());
        positions.insert(handles.begin(), handles.end(), Position{0, 0, 0});
        velocities.insert(handles.begin(), handles.end(), Velocity{1, 2, 3});
    }
    void respawn(const std::vector<int> &numbers) {
        for (int number : numbers) registry.destroy(handles[number]);
        for (int number : numbers) handles[number] = spawnOne();
    }
    template <int... Bits> void fragment() {
        for (std::size_t i = 0; i < handles.size(); i++) {
            ((i >> Bits & 1 ? registry.emplace<Tag<Bits>>(handles[i]) : void()), ...);
        }
    }
    // An owning group is the fastest way to iterate. It slows structural changes, so their rows never make one.
    void move() {
        registry.group<Position, Velocity>().each([](Position &position, const Velocity &velocity) {
            position.x += velocity.x * DELTA;
            position.y += velocity.y * DELTA;
            position.z += velocity.z * DELTA;
        });
    }
};

void iterate() {
    for (int count : {10'000, 100'000, 1'000'000}) {
        World world(count);
        measure("Iterate.fresh " + std::to_string(count), "entt", count, [&] { world.move(); });
    }
    World fragmented(ENTITIES), churned(ENTITIES);
    fragmented.fragment<0, 1, 2, 3, 4, 5>();
    measure("Iterate.worn 100000 fragmented", "entt", ENTITIES, [&] { fragmented.move(); });
    churned.move();
    Picks picks(5000, 100);
    for (int i = 0; i < 5000; i++) churned.respawn(picks.next());
    measure("Iterate.worn 100000 churned", "entt", ENTITIES, [&] { churned.move(); });
}

void structure() {
    std::unique_ptr<World> world;
    auto empty = [&] { world = std::make_unique<World>(0); };
    measure("Structure.spawn", "entt", ENTITIES, [&] { world->spawn(ENTITIES); }, empty);
    measure("Structure.spawn", "entt-batch", ENTITIES, [&] { world->spawnBatch(ENTITIES); }, empty);
    Picks picks(50, BATCH);
    measure("Structure.randomGet", "entt", BATCH, [&] {
        float sum = 0;
        for (int number : picks.next()) sum += world->positions.get(world->handles[number]).x;
        sink = sum;
    });
    measure("Structure.addAndRemove", "entt-sparse", BATCH, [&] {
        const auto &numbers = picks.next();
        for (int number : numbers) world->healths.emplace(world->handles[number], 100);
        for (int number : numbers) world->healths.erase(world->handles[number]);
    });
    measure("Structure.addToAllAndRemove", "entt", ENTITIES, [&] {
        auto all = world->registry.view<Position>();
        world->healths.insert(all.begin(), all.end(), Health{100});
        world->healths.clear();
    });
    measure("Structure.despawnAndSpawn", "entt", BATCH, [&] { world->respawn(picks.next()); });
}

void particles() {
    World world(0);
    auto &lives = world.registry.storage<Life>();
    unsigned serial = 0;
    measure("Scenarios.particles 100000", "entt", ENTITIES, [&] {
        world.move();
        for (auto [entity, life] : lives.each()) {
            if (--life.ticks == 0) world.registry.destroy(entity);
        }
        while (lives.size() < ENTITIES) lives.emplace(world.spawnOne(), int(1 + (serial++ * 0x9E3779B1u >> 8) % 200));
    });
}

} // namespace

int main() {
    // Keeps freed memory in the process, as the JVM's pre-touched heap is.
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_MMAP_THRESHOLD, 1 << 25);
    iterate();
    structure();
    particles();
}
