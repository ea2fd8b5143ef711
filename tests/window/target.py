"""A ranked game that lasts, however slow the machine, until its button ends it."""

import arcade_gl


class Target(arcade_gl.CustomGame):
    name, title = "target", "Target"
    buttons = {"end": "x"}

    def step(self, controls, feedback):
        self.score += 1
        self.game_over = controls.pressed("end")

    def draw(self, canvas):
        canvas.circles((100, 100), 40)
