# BulletML. arcade_gl.patterns compiles a file into a program, whose threads steer emitters and the
# bullets of an ordinary pool. Replays depend on every bit of the results and of `state_hash`.

include "buffer.pxi"
include "program.pxi"
include "ramps.pxi"
include "interpreter.pxi"
include "scripts.pxi"
include "births.pxi"
include "links.pxi"

# Python's scripts, which arcade_gl.patterns compiles too, run in lanes beside those threads.
include "scripting/code.pxi"
include "scripting/bodies.pxi"
include "scripting/tasks.pxi"
include "scripting/batch.pxi"
include "scripting/me.pxi"
include "scripting/orders.pxi"
include "scripting/interpreter.pxi"

include "emitter.pxi"
include "scripting/runner.pxi"
include "scripting/posts.pxi"
include "barrage.pxi"
