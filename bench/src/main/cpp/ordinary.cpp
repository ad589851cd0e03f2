// The ordinary workloads in EnTT, for the `games` command. docs/benchmarks.md says how to run it.
// Arguments: WORKLOAD ENTITIES TICKS. It prints the checksum after those ticks, and then a measurement.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <entt/entity/mixin.hpp>
#include <entt/entity/registry.hpp>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

namespace {

struct Place { float x, y; };
struct Heading { float x, y; };
struct Health { int points; };
struct Quarry { entt::entity entity; };
struct Badge { int number; };
struct Poison { int ticks; };
struct Bullet { int ticks; };
struct Leader {};
struct Blow { entt::entity target; int force; };

// These three are those of Rules.java.
std::uint64_t scramble(std::uint64_t value) {
    std::uint64_t mixed = (value + 1) * 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15u;
    return mixed ^ mixed >> 32;
}
int draw(int number, int purpose, int bound) { return (scramble(4L * number + purpose) >> 1) % bound; }
std::uint64_t hash(int number, Place place, int points) {
    return scramble(scramble(scramble(scramble(number) + std::int64_t(place.x)) + std::int64_t(place.y)) + points);
}

struct Colony {
    entt::registry registry;
    entt::storage_for_t<Place> &places = registry.storage<Place>();
    entt::storage_for_t<Heading> &headings = registry.storage<Heading>();
    entt::storage_for_t<Health> &healths = registry.storage<Health>();
    entt::storage_for_t<Quarry> &quarries = registry.storage<Quarry>();
    entt::storage_for_t<Badge> &badges = registry.storage<Badge>();
    entt::storage_for_t<Poison> &poisons = registry.storage<Poison>();
    entt::storage_for_t<Bullet> &bullets = registry.storage<Bullet>();
    entt::storage_for_t<entt::reactive> &changes = registry.storage<entt::reactive>();
    std::vector<entt::entity> creatures;
    std::vector<Blow> blows;
    int tick = 0;
    std::uint64_t noticed = 0;

    explicit Colony(int count) : creatures(count) {
        registry.create(creatures.begin(), creatures.end());
        for (int number = 0; number < count; number++) {
            auto creature = creatures[number];
            places.emplace(creature, float(draw(number, 0, 1000)), float(draw(number, 1, 1000)));
            headings.emplace(creature, 1.f, -1.f);
            healths.emplace(creature, 0);
            badges.emplace(creature, number);
            quarries.emplace(creature, creatures[draw(number, 2, count)]);
            if (number % 100 == 0) registry.emplace<Leader>(creature);
        }
        changes.on_update<Health>();
    }

    bool due(Badge badge, int period) const { return ((badge.number + tick) & (period - 1)) == 0; }

    void kinds() {
        registry.group<Place, Heading>().each([](Place &place, const Heading &heading) {
            place.x += heading.x;
            place.y += heading.y;
        });
    }
    void chase() {
        registry.group<Place, Heading>().each([&](entt::entity creature, const Place &place, Heading &heading) {
            auto quarry = quarries.get(creature).entity;
            if (!places.contains(quarry)) return;
            const Place &goal = places.get(quarry);
            heading = {goal.x > place.x ? 1.f : -1.f, goal.y > place.y ? 1.f : -1.f};
        });
        kinds();
    }
    void hits() {
        registry.group<Badge, Quarry>().each([&](const Badge &badge, const Quarry &quarry) {
            if (due(badge, 4)) blows.push_back({quarry.entity, 1});
        });
        for (Blow blow : blows) {
            if (healths.contains(blow.target)) healths.get(blow.target).points -= blow.force;
        }
        blows.clear();
    }
    void status() {
        for (auto [creature, badge] : badges.each()) {
            if (due(badge, 16) && !poisons.contains(creature)) poisons.emplace(creature, 4);
        }
        registry.view<Poison, Health>().each([&](entt::entity creature, Poison &poison, Health &health) {
            health.points--;
            if (--poison.ticks == 0) poisons.erase(creature);
        });
    }
    void shoot() {
        for (auto [creature, badge] : badges.each()) {
            if (!due(badge, 8)) continue;
            auto bullet = registry.create();
            places.emplace(bullet, places.get(creature));
            headings.emplace(bullet, 1.f, 0.f);
            bullets.emplace(bullet, 8);
        }
        for (auto [entity, bullet] : bullets.each()) {
            if (--bullet.ticks == 0) registry.destroy(entity);
        }
    }
    void rare() {
        registry.view<Leader, Health>().each([](Health &health) { health.points++; });
    }
    void changed() {
        registry.view<Leader, Quarry>().each([&](const Quarry &quarry) {
            healths.patch(quarry.entity, [](Health &health) { health.points--; });
        });
        for (auto [creature] : changes.each()) noticed += badges.get(creature).number;
        changes.clear();
    }

    std::int64_t checksum() const {
        std::uint64_t sum = noticed;
        for (auto [creature, badge] : badges.each()) sum += hash(badge.number, places.get(creature), healths.get(creature).points);
        for (auto [entity, bullet] : bullets.each()) sum += hash(-1, places.get(entity), bullet.ticks);
        return sum;
    }
};

using Workload = void (Colony::*)();

Workload named(const std::string &name) {
    return name == "kinds"     ? &Colony::kinds
           : name == "chase"   ? &Colony::chase
           : name == "hits"    ? &Colony::hits
           : name == "status"  ? &Colony::status
           : name == "bullets" ? &Colony::shoot
           : name == "rare"    ? &Colony::rare
           : name == "changed" ? &Colony::changed
                               : nullptr;
}

double cpuNanos() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

} // namespace

int main(int argc, char **argv) {
    Workload workload = argc == 4 ? named(argv[1]) : nullptr;
    if (!workload) {
        std::fputs("The arguments are a workload, the number of entities and the ticks to check.\n", stderr);
        return 2;
    }
    Colony colony(std::stoi(argv[2]));
    auto play = [&](int ticks) {
        double start = cpuNanos();
        for (int i = 0; i < ticks; i++) {
            colony.tick++;
            std::invoke(workload, colony);
        }
        return cpuNanos() - start;
    };
    play(1);
    colony.noticed = 0;
    play(std::stoi(argv[3]));
    std::printf("%lld\n", static_cast<long long>(colony.checksum()));

    int ticks = 5;
    while (play(ticks) < 4e6) ticks *= 2;
    std::vector<double> rounds(41);
    for (double &round : rounds) round = play(ticks) / ticks;
    std::sort(rounds.begin(), rounds.end());
    double mean = std::accumulate(rounds.begin(), rounds.end(), 0.0) / rounds.size(), squares = 0;
    for (double round : rounds) squares += (round - mean) * (round - mean);
    std::printf("native\tfresh %s %s\tentt\t%.4f\t%.4f\tNaN\n", argv[1], argv[2], rounds[rounds.size() / 2],
                std::sqrt(squares / (rounds.size() - 1)));
}
