"""The music. `score` explains the notation."""

from arcade_gl.audio.songs import classic, laser, polar, side

SONGS = {
    "cruise": classic.CRUISE,
    "fortress": classic.FORTRESS,
    "laser": classic.LASER,
    "drag": classic.DRAG,
    "side": classic.SIDE,
    "menu": classic.MENU,
    "polar_1": polar.DAWN,
    "polar_2": polar.GLACIER,
    "polar_3": polar.STORM,
    "polar_4": polar.POLE,
    "polar_boss": polar.BOSS,
    "polar_last": polar.LAST,
    "laser_1": laser.IGNITION,
    "laser_2": laser.ARCADE,
    "laser_3": laser.SLIPSTREAM,
    "laser_4": laser.PRISM,
    "laser_5": laser.OVERDRIVE,
    "laser_boss": laser.BOSS,
    "laser_last": laser.LAST,
    "side_1": side.CARAVAN,
    "side_2": side.DRIPSTONE,
    "side_3": side.ANVIL,
    "side_boss": side.VERTEBRAE,
    "side_last": side.OUROBOROS,
    "ending": polar.ENDING,
}
