# Models for render/core_painter.py.

cdef extern from "raster/meshes.h" nogil:
    ctypedef struct agl_mesh_vertex:
        pass

    ctypedef struct agl_meshes:
        const agl_mesh_vertex* vertices
        size_t triangles, count
        agl_column position, velocity, size, rotation, color, heat
        float trim_width
        agl_target depths

    void agl_queue_meshes(agl_queue* queue, const agl_view* view, const agl_meshes* meshes)


def _draw_meshes(
    _Frame frame not None, view, vertices, count, dict columns not None, float trim_width
):
    cdef agl_view seen
    cdef agl_meshes meshes
    cdef agl_column corners
    cdef int width = sizeof(agl_mesh_vertex) // sizeof(float)
    cdef Py_ssize_t rows = read_integer(count, "count", 1, MAX_ROWS), corner_count = len(vertices)
    read_canvas_view(view, &seen)
    columns = columns.copy()
    read_float_rows(vertices, "vertices", width, width, corner_count, &corners)
    read_float_rows(columns["positions"], "positions", 2, 3, rows, &meshes.position)
    read_float_rows(columns["velocity"], "velocity", 2, 3, rows, &meshes.velocity)
    read_float_rows(columns["rotation"], "rotation", 2, 3, rows, &meshes.rotation)
    read_float_rows(columns["color"], "color", 3, 3, rows, &meshes.color)
    read_float_rows(columns["size"], "size", 0, 0, rows, &meshes.size)
    read_float_rows(columns["heat"], "heat", 0, 0, rows, &meshes.heat)
    meshes.vertices = <const agl_mesh_vertex*>corners.numbers
    meshes.triangles = corner_count // 3 if corners.step else 0
    meshes.count, meshes.trim_width = rows, trim_width
    wait_turn(&frame.busy)
    meshes.depths = frame.window_of_depths()
    paused = occupy(&frame.busy, WORK_OF_A_SHAPE * meshes.count * meshes.triangles)
    agl_queue_meshes(frame.queue, &seen, &meshes)
    vacate(&frame.busy, paused)
