# Compiled scripts. A step works on registers, each of which is a column with a lane for every task
# that stands at that step. Calls are inlined, so a task needs no stack.

cimport cython
cimport numpy as cnp
from libc.stdint cimport int32_t, uint32_t, uint64_t

import numpy as np

cdef extern from "entities/barrage/scripting/arithmetic.h" nogil:
    enum: AGL_COPIES_OF_CONSTANT, AGL_CALCULATIONS
    enum: AGL_NO_FAULT, AGL_DIVIDED_BY_ZERO, AGL_OUT_OF_DOMAIN, AGL_OVERFLOWED, AGL_NO_INT
    enum: AGL_CHECK_FAILED, AGL_ARITHMETIC_FAULTS
    const double AGL_INT_LIMIT

    ctypedef struct agl_operand:
        const double* at
        size_t mask

    ctypedef struct agl_calculation:
        double* result
        double* second_result
        agl_operand operands[4]
        const void* ahead

    size_t agl_calculate(
        int operation, const agl_calculation* work, size_t i, size_t end, int* fault, bint vectors
    )
    bint agl_all_within(const double* values, size_t count, double limit, bint vectors)
    bint agl_all_in_line(const uint32_t* values, uint32_t count, uint32_t rise)
    void agl_count_from(uint32_t* values, uint32_t count, uint32_t first)
    double agl_hypot(double x, double y)
    double agl_any_atan2(double y, double x)

cdef enum:
    SCRIPT_CODE_FORMAT = 1  # of a pickle
    MAX_TASK_STEPS = 20_000
    MAX_REGISTERS = 500  # An operand from here on is a constant.
    NO_REGISTER = -1
    NO_ENTRY = -1

cdef enum:  # The operations that follow those of arithmetic.h.
    DO_PICK = 32  # the operand that the first counts to
    DO_ENTRY  # heads a routine of `detail` variables; the operands are where its arguments go
    DO_YIELD, DO_END
    DO_JUMP, DO_LOOP  # to `detail`, forward or back
    DO_BRANCH  # to `detail`, unless the operand
    DO_PLACE, DO_SET_PLACE  # `detail` is x, y, vx or vy. The first reads a pair; the other may.
    DO_MOTION, DO_RAMP  # `detail` is the angle or the speed; a goal, ticks, and a RAMP_ kind
    DO_COLUMN, DO_SET_COLUMN, DO_COLUMN_IS_INT
    DO_SHARED  # `detail` counts a number, and whether it is an int, for each name
    DO_FACT  # `detail` is a FACT_. Any operand is taken from it.
    DO_RANDOM, DO_VANISH
    # These are orders: see orders.pxi.
    DO_FIRE, DO_SPAWN, DO_START, DO_PLAY, DO_STOP
    DO_SIGNAL  # a value, whether it is an int, and a name, which is a label if `detail`

cdef enum:
    RAMP_TO, RAMP_BY, RAMP_SHORTER_WAY

cdef enum:
    FACT_TARGET_X, FACT_TARGET_Y, FACT_AIM, FACT_RANK, FACT_CHILDREN, FACT_PLAYING, FACT_LED
    FACT_LEADER_X, FACT_LEADER_Y, FACT_LEADER_ANGLE, FACT_LEADER_SPEED

cdef tuple CALCULATION_NAMES = (
    "move", "add", "subtract", "multiply", "divide", "abs", "floor", "square", "sqrt", "hypot",
    "sincos", "less", "at most", "equal", "unequal", "multiply add", "sum of products", "select",
    "if less", "whole", "check", "modulo", "floor divide", "fmod", "power", "exp", "log", "atan2",
    "round", "copysign",
)
cdef tuple TASK_OPERATION_NAMES = (
    "pick", "entry", "yield", "end", "jump", "loop", "branch", "place", "set place", "motion",
    "ramp", "column", "set column", "column is int", "shared", "fact", "random", "vanish", "fire",
    "spawn", "start", "play", "stop", "signal",
)

cdef struct TaskStep:
    # An entry has no results: they say whether it reads its leader, and how many registers it uses.
    int32_t operation, result, second_result, detail
    int32_t guard  # an operand. Where it is 0, the step neither fails nor changes the body.
    int32_t operands, operand_count  # in the lists
    int32_t live, live_count  # likewise: the registers that matter after a pause or a branch


@cython.final
cdef class _ScriptCode:
    """A script and all that it can start, from `arcade_gl.patterns`, whose compiler it trusts.

    `sites` has a file, a line and a message for each step, and then for each column. It is no
    part of the digest.
    """

    cdef cnp.ndarray steps, lists, constants
    cdef tuple parts, labels, columns, shared, signals, patterns, sites
    cdef object error
    cdef readonly uint64_t digest

    OPERATIONS = {name: number for number, name in enumerate(CALCULATION_NAMES)} | {
        name: number for number, name in enumerate(TASK_OPERATION_NAMES, DO_PICK)
    }
    MOST_STEPS, MOST_REGISTERS = MAX_TASK_STEPS, MAX_REGISTERS

    def __cinit__(self, steps, lists, constants, names, patterns, sites, error):
        self.steps, self.lists = np.array(steps, np.int32), np.array(lists, np.int32)
        constants = np.array(constants, np.float64)
        self.constants = constants.repeat(AGL_COPIES_OF_CONSTANT)
        self.labels, self.columns, self.shared, self.signals = names
        self.patterns, self.sites, self.error = patterns, sites, error
        self.parts = self.steps, self.lists, constants, names, patterns, sites, error
        cdef bytes data, text = ascii((names, [read_pattern(x).labels for x in patterns])).encode()
        for data in (self.steps.tobytes(), self.lists.tobytes(), text):
            self.digest = hash_bytes(self.digest, <const char*>data, len(data), AGL_HASH_BYTES)
        self.digest = hash_bytes(
            self.digest, cnp.PyArray_DATA(constants), 8 * len(constants), AGL_HASH_DOUBLES
        )
        for pattern in patterns:
            self.digest = hash_number(self.digest, read_pattern(pattern).digest)

    def __deepcopy__(self, memo):
        return self

    def __reduce__(self):
        return _restore_script_code, (SCRIPT_CODE_FORMAT, self.parts, self.digest)

    cdef object fault(self, Py_ssize_t step, cause):
        file, line, message = self.sites[step]
        return self.error(file, line, cause or message)


def _restore_script_code(version, parts, digest):
    if version != SCRIPT_CODE_FORMAT:
        raise ValueError(f"this pickled script has format {version!r}, which needs a newer release")
    cdef _ScriptCode code = _ScriptCode(*parts)
    if code.digest != digest:
        raise ValueError("this pickled script is damaged: its hash is wrong")
    return code


cdef class _Call:
    """The base of `arcade_gl.patterns.Call`: the code, and the arguments of its first routine."""

    cdef readonly _ScriptCode _code
    cdef readonly tuple _arguments
    cdef readonly uint64_t _digest
    cdef cnp.ndarray numbers

    def __init__(self, _ScriptCode code not None, tuple arguments not None):
        if self._code is not None:
            raise TypeError("a call can't be changed")
        if len(arguments) != (<TaskStep*>cnp.PyArray_DATA(code.steps)).operand_count:
            raise ValueError("the arguments don't suit the code")
        self.numbers = np.array(arguments, np.float64)
        self._code, self._arguments = code, arguments
        self._digest = hash_bytes(
            code.digest, cnp.PyArray_DATA(self.numbers), 8 * len(arguments), AGL_HASH_DOUBLES
        )


cdef struct CodeLink:
    # Code in one barrage.
    const TaskStep* steps
    const int32_t* lists
    const double* constants
    const int32_t* labels  # the barrage's number for each of the code's
    const int32_t* columns  # likewise
    double* shared  # for each name, its number and whether that is an int, or -1 if it has none
    uint64_t digest


@cython.final
@cython.internal
cdef class LinkedCode:
    cdef CodeLink link
    cdef _ScriptCode code
    cdef cnp.ndarray labels, columns, shared

    cdef void use(self, _ScriptCode code) noexcept:
        """Code with the same digest may replace the old, to bring its lines."""
        self.code = code
        self.link = CodeLink(
            <TaskStep*>cnp.PyArray_DATA(code.steps), <int32_t*>cnp.PyArray_DATA(code.lists),
            <double*>cnp.PyArray_DATA(code.constants), <int32_t*>cnp.PyArray_DATA(self.labels),
            <int32_t*>cnp.PyArray_DATA(self.columns), <double*>cnp.PyArray_DATA(self.shared),
            code.digest,
        )

    cdef void share(self, dict numbers) noexcept:
        cdef Py_ssize_t i
        for i in range(len(self.code.shared)):
            number = numbers.get(self.code.shared[i])
            self.link.shared[2 * i] = 0.0 if number is None else number
            self.link.shared[2 * i + 1] = -1 if number is None else type(number) is int


cdef LinkedCode link_code(_ScriptCode code, Pool templates, dict label_numbers):
    cdef LinkedCode linked = LinkedCode.__new__(LinkedCode)
    cdef Py_ssize_t i
    for i, name in enumerate(code.columns):
        index = templates.index.get(name)
        if index is None or templates.columns[<int>index].width != SCALAR:
            file, line, _ = code.sites[len(code.steps) + i]
            raise code.error(file, line, (
                f"`me` has no {name!r}. For a number of your own, give the barrage "
                f'columns={{"{name}": "f4"}}.'
                if index is None else f"a script can use only columns of one number, not {name!r}."
            ))
    linked.columns = np.array([templates.index[name] for name in code.columns], np.int32)
    linked.labels = number_labels(code.labels, label_numbers)
    linked.shared = np.zeros(2 * len(code.shared))
    linked.use(code)
    return linked
