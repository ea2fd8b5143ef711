// A game's bullet loop round libbulletml, for test_bulletml.py to call through ctypes.
// It is written to be quick: bullets lie in one array and keep their velocity between changes.
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include <bulletml/bulletmlparser.h>  // before the next, which needs it
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

namespace {

constexpr double DEGREE = 3.14159265358979323846 / 180;

struct World;

struct Motion {
    double direction = 180, speed = 0, drift_x = 0, drift_y = 0;
    bool changed = false, vanished = false;
};

struct Thread : BulletMLRunner {
    World &world;
    Motion own, *motion = &own;  // The threads of an emitter share one.

    Thread(World &world, BulletMLState *state) : BulletMLRunner(state), world(world) {}
    double getBulletDirection() override { return motion->direction; }
    double getBulletSpeed() override { return motion->speed; }
    double getBulletSpeedX() override { return motion->drift_x; }
    double getBulletSpeedY() override { return motion->drift_y; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return 0.5; }
    void doChangeDirection(double to) override { set(motion->direction, to); }
    void doChangeSpeed(double to) override { set(motion->speed, to); }
    void doAccelX(double to) override { set(motion->drift_x, to); }
    void doAccelY(double to) override { set(motion->drift_y, to); }
    void doVanish() override { motion->vanished = true; }
    void set(double &part, double to) { part = to, motion->changed = true; }

    double getAimDirection() override;
    double getRand() override;
    int getTurn() override;
    void createSimpleBullet(double direction, double speed) override {
        createBullet(nullptr, direction, speed);
    }
    void createBullet(BulletMLState *state, double direction, double speed) override;
};

struct Bullet {
    double x, y, vx, vy;
    Thread *thread;

    void steer(const Motion &motion) {
        vx = motion.drift_x + motion.speed * std::sin(motion.direction * DEGREE);
        vy = motion.drift_y - motion.speed * std::cos(motion.direction * DEGREE);
    }
};

struct Emitter {
    BulletMLParser *document;
    Motion motion;
    std::vector<std::unique_ptr<Thread>> threads;
};

struct World {
    double target_x, target_y, left, top, right, bottom, fixed_rand;
    bool loops;
    int tick = 0;
    uint64_t random = 0;
    double x = 0, y = 0;  // of the body whose script is running
    std::vector<std::unique_ptr<Emitter>> emitters;
    std::vector<Bullet> bullets, shots;

    ~World() {
        for (Bullet &bullet : bullets) delete bullet.thread;
    }

    void restart(Emitter &emitter) {
        emitter.motion = Motion();
        emitter.threads.clear();
        for (BulletMLNode *action : emitter.document->getTopActions()) {
            auto *state = new BulletMLState(emitter.document, {action}, {});
            emitter.threads.push_back(std::make_unique<Thread>(*this, state));
            emitter.threads.back()->motion = &emitter.motion;
        }
    }

    void run(Emitter &emitter) {
        bool ended = true;
        for (auto &thread : emitter.threads) thread->run(), ended &= thread->isEnd();
        if (!ended && !emitter.motion.vanished) return;
        if (loops) restart(emitter);
        else emitter.threads.clear();
    }

    // Returns whether the bullet stays.
    bool run(Bullet &bullet) {
        Motion &motion = bullet.thread->own;
        x = bullet.x, y = bullet.y, motion.changed = false;
        bullet.thread->run();
        if (motion.changed) bullet.steer(motion);
        // libbulletml finds the shorter way round only from within a turn and a half.
        if (std::fabs(motion.direction - 180) > 360)
            motion.direction = std::remainder(motion.direction, 360);
        if (motion.vanished) return false;
        if (bullet.thread->isEnd()) delete bullet.thread, bullet.thread = nullptr;
        return true;
    }

    void step() {
        x = y = 0;
        for (auto &emitter : emitters) run(*emitter);
        Bullet *kept = bullets.data();
        for (Bullet &bullet : bullets) {
            const bool stays = !bullet.thread || run(bullet);
            bullet.x += bullet.vx, bullet.y += bullet.vy;
            if (stays && left <= bullet.x && bullet.x <= right && top <= bullet.y &&
                bullet.y <= bottom) {
                if (kept != &bullet) *kept = bullet;
                kept++;
            } else {
                delete bullet.thread;
            }
        }
        bullets.resize(kept - bullets.data());
        bullets.insert(bullets.end(), shots.begin(), shots.end());
        shots.clear();
        tick++;
    }
};

double Thread::getAimDirection() {
    const double east = world.target_x - world.x, north = world.y - world.target_y;
    const double degrees = east || north ? std::atan2(east, north) / DEGREE : 180;
    return degrees + 360 * (degrees < 0);
}

// The core's generator, so that both sides draw the same numbers.
double Thread::getRand() {
    if (world.fixed_rand >= 0) return world.fixed_rand;
    uint64_t bits = world.random += 0x9E3779B97F4A7C15;
    bits ^= bits >> 30, bits *= 0xBF58476D1CE4E5B9;
    bits ^= bits >> 27, bits *= 0x94D049BB133111EB;
    return double((bits ^ bits >> 31) >> 11) / double(1ull << 53);
}

int Thread::getTurn() { return world.tick; }

void Thread::createBullet(BulletMLState *state, double direction, double speed) {
    const Motion first{direction, speed};
    Bullet shot{world.x, world.y, 0, 0, state ? new Thread(world, state) : nullptr};
    if (shot.thread) shot.thread->own = first;
    shot.steer(first);
    world.shots.push_back(shot);
}

}  // namespace

extern "C" {

BulletMLParser *load(const char *path) {
    auto *document = new BulletMLParserTinyXML(path);
    document->build();
    return document;
}

// `numbers` are the target, the bounds, and `$rand`, which is drawn if it is negative.
World *create(const double *numbers, bool loops) {
    const double *n = numbers;
    return new World{n[0], n[1], n[2], n[3], n[4], n[5], n[6], loops};
}

void destroy(World *world) { delete world; }

void start(World *world, BulletMLParser *document) {
    world->emitters.push_back(std::make_unique<Emitter>());
    world->emitters.back()->document = document;
    world->restart(*world->emitters.back());
}

// Returns the number of bullets afterward.
size_t run(World *world, int ticks) {
    while (ticks--) world->step();
    return world->bullets.size();
}

void positions(const World *world, double *to) {
    for (const Bullet &bullet : world->bullets) *to++ = bullet.x, *to++ = bullet.y;
}
}
