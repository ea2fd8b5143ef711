# What pools and sparks share in being copied and pickled.

cimport numpy as cnp

import numpy as np

from copy import deepcopy


cdef int check_stored(object data, str name, Py_ssize_t size) except -1:
    if type(data) is not bytes or len(data) != size:
        raise ValueError(f"{name} should be {size:,} bytes")
    return 0


cdef object load_pickled(
    str kind, int known_version, object version, object (*restore)(object), state, expected_hash
):
    """`restore` must refuse whatever would be unsafe. The hash catches other damage."""
    if version != known_version:
        raise ValueError(f"this pickled {kind} has format {version!r}, which needs a newer release")
    try:
        restored = restore(state)
    except (TypeError, ValueError) as error:
        raise ValueError(f"this pickled {kind} is damaged: {error}") from None
    if restored.state_hash() != expected_hash:
        raise ValueError(f"this pickled {kind} is damaged: its hash is wrong")
    return restored


cdef object memory_behind(object array):
    """What owns an array's numbers: an array, the Memory of a pool or sparks, or something else."""
    while cnp.PyArray_Check(array) and array.base is not None:
        array = array.base
    return array


cdef cnp.ndarray bytes_of(object owner):
    """All the memory of a pool, sparks or an array that owns its numbers."""
    cdef Memory memory
    if type(owner) is Pool:
        (<Pool>owner).take_turn()
        memory = (<Pool>owner).memory
    elif type(owner) is Particles:
        (<Particles>owner).take_turn()
        memory = (<Particles>owner).memory
    else:
        return owner.ravel("K").view(np.uint8)
    return memory.view(memory.start, cnp.NPY_UINT8, memory.size, SCALAR, 0, True)


cdef cnp.ndarray same_view(cnp.ndarray view, object owner, object new_owner):
    cdef cnp.ndarray block = bytes_of(new_owner)
    offset = <char*>cnp.PyArray_DATA(view) - <char*>cnp.PyArray_DATA(bytes_of(owner))
    old = <object>view
    new = np.ndarray(old.shape, old.dtype, block, offset, old.strides)
    if not cnp.PyArray_Check(owner):
        new[...] = old  # An old view may reach past the live rows, which are all that was copied.
    new.flags.writeable = old.flags.writeable
    return new


def snapshot(thing):
    """`copy.deepcopy`, except that a view of a column or an array stays a view, of its copy."""
    cdef dict memo = {}, owners = {}, views = {}
    copied = deepcopy(thing, memo)
    for part in memo.get(id(memo), ()):  # where deepcopy keeps all that it has copied
        if type(part) is Pool:
            owners[id((<Pool>part).memory)] = part
        elif type(part) is Particles:
            owners[id((<Particles>part).memory)] = part
        elif cnp.PyArray_CheckExact(part) and part.size and not part.dtype.hasobject:
            views.setdefault(id(memory_behind(part)), []).append(part)
            add_to_snapshot(part.nbytes)

    # Copy again, with each owner and its views settled beforehand.
    cdef dict settled = {}
    for key, arrays in views.items():
        owner = owners.get(key)
        if owner is None:
            owner = memory_behind(arrays[0])
            if len(arrays) == 1 or not cnp.PyArray_CheckExact(owner):
                continue
        new_owner = settled[id(owner)] = deepcopy(owner, memo)
        for view in arrays:
            if view is not owner:
                settled[id(view)] = same_view(view, owner, new_owner)
    return deepcopy(thing, settled) if settled else copied
