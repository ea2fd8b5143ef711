"""A game with a front end of its own."""

import arcade_gl


class Title(arcade_gl.Menu):
    heading = "Lantern"

    def step(self, controls, app):
        if self.button("Play", hint=f"Best {app.best()}"):
            app.play()
        app.mode = self.choice("Mode", app.mode, Lantern.modes)
        if self.button("Shop"):
            app.open(Shop())
        if self.button("Two players"):
            app.open(Lobby())
        for name in ("practice", "scores", "settings", "start"):
            if self.button(name):
                app.open(name)
        if self.button("Credits"):
            app.open(Credits())
        if self.button("Leave"):
            app.quit()


class Shop(arcade_gl.Menu):
    heading = "Shop"

    def step(self, controls, app):
        profile = app.profile
        self.note(f"{profile['coins']} coins")
        price = 10 * profile["guns"]
        if self.button("Gun", price, enabled=profile["coins"] >= price):
            profile["coins"] -= price
            profile["guns"] += 1
        profile["hat"] = self.switch("Hat", profile["hat"])
        profile["wick"] = self.slider("Wick", profile["wick"], 1, 5)
        if self.button("Done"):
            app.back()


class Lobby(arcade_gl.Menu):
    def step(self, controls, app):
        if self.button("Go", enabled=self.seat_picker() == 2):
            app.play()
        if self.button("At once"):
            app.play("hard", seats=2, place="attic")


class Credits(arcade_gl.Screen):
    def draw(self, canvas):
        canvas.text(f"For {self.app.profile['guns']} guns", 160, 90, align="center")


class Lantern(arcade_gl.CustomGame):
    name = "lantern"
    size = (320, 240)
    modes = ("easy", "hard")
    places = {"porch": "Porch", "attic": "Attic"}
    buttons = {"flare": ("x",)}
    profile = arcade_gl.Profile(coins=0, guns=1, hat=False, wick=3)
    seats = 2
    theme = arcade_gl.Theme(
        title=Title, settings={"moths": True, "smoke": 40, "speech": ("slow", "fast")}
    )

    def __init__(self):
        self.reached, self.ticks, self.moved = self.start_at or "porch", 0, [0] * self.seats

    def step(self, controls, feedback):
        self.ticks += 1
        self.moved = [far + seat.x for far, seat in zip(self.moved, controls.seats, strict=True)]
        if self.ticks == 30:
            self.profile["coins"] += 5
            self.score, self.game_over = 1234 * self.profile["guns"], True

    def draw(self, canvas):
        canvas.text(" ".join(map(str, canvas.settings.values())), 10, 20)
