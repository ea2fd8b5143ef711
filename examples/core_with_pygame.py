"""The core inside a plain pygame-ce loop. The mouse moves a shield that shatters bullets."""

import pygame

from arcade_gl import core

WIDTH, HEIGHT = 800, 600
SHIELD_RADIUS = 50

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()

dart = pygame.Surface((9, 5), pygame.SRCALPHA)  # It points right, which is an angle of 0.
pygame.draw.polygon(dart, "white", [(0, 0), (8, 2), (0, 4), (2, 2)])

bullets = core.Pool(30_000, bounds=(0, 0, WIDTH, HEIGHT))
sparks = core.Particles(5000)
shield = (560, 380)
tick, running = 0, True

while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.MOUSEMOTION:
            shield = event.pos

    tick += 1
    angle = 1.5 * core.sin(tick * 0.012)
    bullets.spawn_ring((WIDTH / 2, HEIGHT / 2), 36, speed=1.2, angle=angle, turn=0.002)
    bullets.step()
    shattered, _ = core.circle_pairs(bullets.position, 1.5, [shield], SHIELD_RADIUS)
    sparks.burst(bullets.position[shattered], 6, speed=(0.5, 3), life=(15, 40))
    bullets.kill(shattered)
    sparks.step()

    screen.fill((4, 5, 15))
    headings = core.atan2(bullets.velocity[:, 1], bullets.velocity[:, 0])
    core.stamp(screen, dart, bullets.position, color=(0, 0.75, 1), angle=headings)
    shards = sparks.positions[:, :2]
    core.stamp(screen, dart, shards, color=(0.6, 0.4, 0.1), additive=True, angle=tick)
    pygame.draw.circle(screen, "white", shield, SHIELD_RADIUS, 2)
    pygame.display.set_caption(f"{len(bullets):,} bullets, {clock.get_fps():.0f} frames/s")
    pygame.display.flip()
    clock.tick(60)
