"""Confine the calling process with Landlock, seccomp and resource limits. The fork server runs this file's code.

It imports nothing of GraphGauge, since the server must hold nothing of it.
"""

import ctypes
import os
import platform
import struct
from collections.abc import Iterable

# Each system call that a snippet may make, with its number on x86-64 and on arm64. All others fail with EPERM.
_CALLS = {
    "read": (0, 63),
    "write": (1, 64),
    "close": (3, 57),
    "stat": (4, None),
    "fstat": (5, 80),
    "lstat": (6, None),
    "lseek": (8, 62),
    "mmap": (9, 222),
    "mprotect": (10, 226),
    "munmap": (11, 215),
    "brk": (12, 214),
    "rt_sigaction": (13, 134),
    "rt_sigprocmask": (14, 135),
    "rt_sigreturn": (15, 139),
    "pread64": (17, 67),
    "sched_yield": (24, 124),
    "mremap": (25, 216),
    "madvise": (28, 233),
    "getpid": (39, 172),
    "exit": (60, 93),
    "getcwd": (79, 17),
    "gettimeofday": (96, 169),
    "gettid": (186, 178),
    "futex": (202, 98),
    "sched_getaffinity": (204, 123),
    "getdents64": (217, 61),
    "clock_gettime": (228, 113),
    "clock_nanosleep": (230, 115),
    "exit_group": (231, 94),
    "newfstatat": (262, 79),
    "getrandom": (318, 278),
    "statx": (332, 291),
}
_OPENAT = (257, 56)
_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_ALLOW, _REFUSE, _KILL = 0x7FFF0000, 0x00050001, 0x80000000
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_READ_FILE, _READ_FOLDER, _ALL_OF_FIRST_ABI = 1 << 2, 1 << 3, (1 << 13) - 1
_SET_PARENT_DEATH_SIGNAL, _SET_DUMPABLE, _SET_SECCOMP, _SET_NO_NEW_PRIVILEGES = 1, 4, 22, 38


def _checked(what: str, result: int) -> int:
    if result < 0:
        raise OSError(f"{what} is not available ({os.strerror(ctypes.get_errno())})")
    return result


def _filter() -> bytes:
    if platform.machine() not in _MACHINES or struct.calcsize("P") != 8:
        raise OSError(f"there is no system call filter for {platform.machine()}")
    column, architecture = _MACHINES[platform.machine()]
    program = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, architecture), (_RETURN, 0, 0, _KILL), (_LOAD, 0, 0, 0)]
    for numbers in _CALLS.values():
        if (number := numbers[column]) is not None:
            program += [(_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, _ALLOW)]
    # Files open only for reading. Early versions of Landlock would let O_TRUNC through.
    writing = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
    program += [(_IF_EQUAL, 0, 3, _OPENAT[column]), (_LOAD, 0, 0, 32), (_IF_ANY_BIT, 1, 0, writing)]
    program += [(_RETURN, 0, 0, _ALLOW), (_RETURN, 0, 0, _REFUSE)]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in program)


class Confinement:
    """Made once in the server, and entered by each child."""

    def __init__(self, readable: Iterable[str]) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._code = ctypes.create_string_buffer(code := _filter())
        self._program = struct.pack("HP", len(code) // 8, ctypes.addressof(self._code))
        handled = struct.pack("Q", _ALL_OF_FIRST_ABI)
        self.ruleset = _checked("Landlock", self._call(_CREATE_RULESET, handled, len(handled), 0))
        for path in filter(os.path.exists, readable):
            descriptor = os.open(path, os.O_PATH)
            rule = struct.pack("=Qi", _READ_FILE | (_READ_FOLDER if os.path.isdir(path) else 0), descriptor)  # noqa: PTH112
            _checked("Landlock", self._call(_ADD_RULE, self.ruleset, 1, rule, 0))
            os.close(descriptor)

    def _call(self, *args: int | bytes) -> int:
        return int(self._libc.syscall(*(ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args)))

    def _set(self, option: int, value: int, data: bytes | None = None) -> None:
        zero = ctypes.c_ulong(0)
        _checked("seccomp", self._libc.prctl(option, ctypes.c_ulong(value), data or zero, zero, zero))

    def enter(self, megabytes: int, seconds: int) -> None:
        """`megabytes` is on top of what the libraries take already."""
        import resource

        with open("/proc/self/statm", "rb") as sizes:  # noqa: PTH123
            held = int(sizes.read().split()[0]) * resource.getpagesize()
        limits = {resource.RLIMIT_AS: held + (megabytes << 20), resource.RLIMIT_CPU: seconds + 1}
        for kind, most in (limits | {resource.RLIMIT_CORE: 0, resource.RLIMIT_NOFILE: 32}).items():
            ceiling = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if ceiling < 0 else min(most, ceiling),) * 2)
        self._set(_SET_PARENT_DEATH_SIGNAL, 9)
        self._set(_SET_DUMPABLE, 0)
        self._set(_SET_NO_NEW_PRIVILEGES, 1)
        _checked("Landlock", self._call(_RESTRICT_SELF, self.ruleset, 0))
        os.close(self.ruleset)
        self._set(_SET_SECCOMP, 2, self._program)
