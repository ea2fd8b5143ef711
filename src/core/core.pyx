# cython: auto_pickle=False, autotestdict=False
"""The hot path: entity pools, batched collisions and particles. core.pyi is the reference."""

cdef extern from "base/unfused.h":  # first, since it governs only the code that follows it
    pass

cimport numpy as cnp

cnp.import_array()

include "simd/path.pxi"

include "base/system.pxi"
include "base/arrays.pxi"
include "base/values.pxi"
include "base/arguments.pxi"
include "base/gil.pxi"
include "base/reserve.pxi"
include "base/memory.pxi"
include "base/turns.pxi"
include "base/parallel.pxi"

include "maths/rng.pxi"
include "maths/trig.pxi"
include "maths/paths.pxi"
include "maths/hash.pxi"

include "collisions/all.pxi"
include "nearest/nearest.pxi"

include "entities/columns.pxi"
include "entities/removal.pxi"
include "entities/volleys.pxi"
include "entities/pool.pxi"
include "entities/spawning.pxi"
include "entities/pool_state.pxi"
include "entities/particles.pxi"
include "entities/barrage/all.pxi"
include "entities/snapshots.pxi"

include "state/walk.pxi"

include "raster/target.pxi"
include "raster/bands.pxi"
include "raster/stamp.pxi"
include "raster/view.pxi"
include "raster/frame.pxi"
include "raster/filters.pxi"
include "raster/sparks.pxi"
include "raster/sprites.pxi"
include "raster/turning.pxi"
include "raster/bullets.pxi"
include "raster/ribbons.pxi"
include "raster/meshes.pxi"
include "raster/boxes.pxi"
include "raster/glyphs.pxi"
