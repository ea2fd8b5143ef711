# BulletML. arcade_gl.patterns compiles a file into a program, whose threads steer emitters and the
# bullets of an ordinary pool. Replays depend on every bit of the results and of `state_hash`.

include "buffer.pxi"
include "program.pxi"
include "ramps.pxi"
include "interpreter.pxi"
include "scripts.pxi"
include "births.pxi"
include "emitter.pxi"
include "barrage.pxi"
