"""Confine the calling process with Landlock, seccomp and resource limits. The fork server runs this file's code.

It imports nothing of GraphGauge, since the server must hold nothing of it.
"""

import ctypes
import os
import platform
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class _CallNumbers(NamedTuple):
    """Gives a system call's number on each machine. It is None where the machine has no such call."""

    x86_64: int
    aarch64: int | None

    def on(self, machine: str) -> int | None:
        """Return the number on the machine of this name."""
        return self.x86_64 if machine == "x86_64" else self.aarch64


class _Instruction(NamedTuple):
    """Holds one instruction of a seccomp filter. After a test, the filter skips so many further instructions."""

    operation: int
    operand: int
    skip_if_true: int = 0
    skip_if_false: int = 0

    def packed(self) -> bytes:
        """Return the instruction as the kernel's `struct sock_filter`."""
        return struct.pack("HBBI", self.operation, self.skip_if_true, self.skip_if_false, self.operand)


# Each system call that a program may make. All others fail with EPERM.
_ALLOWED_CALLS = {
    "read": _CallNumbers(0, 63),
    "write": _CallNumbers(1, 64),
    "close": _CallNumbers(3, 57),
    "stat": _CallNumbers(4, None),
    "fstat": _CallNumbers(5, 80),
    "lstat": _CallNumbers(6, None),
    "lseek": _CallNumbers(8, 62),
    "mmap": _CallNumbers(9, 222),
    "mprotect": _CallNumbers(10, 226),
    "munmap": _CallNumbers(11, 215),
    "brk": _CallNumbers(12, 214),
    "rt_sigaction": _CallNumbers(13, 134),
    "rt_sigprocmask": _CallNumbers(14, 135),
    "rt_sigreturn": _CallNumbers(15, 139),
    "pread64": _CallNumbers(17, 67),
    "sched_yield": _CallNumbers(24, 124),
    "mremap": _CallNumbers(25, 216),
    "madvise": _CallNumbers(28, 233),
    "getpid": _CallNumbers(39, 172),
    "exit": _CallNumbers(60, 93),
    "getcwd": _CallNumbers(79, 17),
    "gettimeofday": _CallNumbers(96, 169),
    "gettid": _CallNumbers(186, 178),
    "futex": _CallNumbers(202, 98),
    "sched_getaffinity": _CallNumbers(204, 123),
    "getdents64": _CallNumbers(217, 61),
    "clock_gettime": _CallNumbers(228, 113),
    "clock_nanosleep": _CallNumbers(230, 115),
    "exit_group": _CallNumbers(231, 94),
    "newfstatat": _CallNumbers(262, 79),
    "getrandom": _CallNumbers(318, 278),
    "statx": _CallNumbers(332, 291),
}
_OPENAT = _CallNumbers(257, 56)
#: The kernel's AUDIT_ARCH constant for each machine that has a filter.
_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}

# The operations of a filter.
_LOAD = 0x20
_IF_EQUAL = 0x15
_IF_ANY_BIT = 0x45
_RETURN = 0x06
_INSTRUCTION_BYTES = 8

# What a filter can load: offsets in the kernel's `struct seccomp_data`.
_CALL_NUMBER = 0
_ARCHITECTURE = 4
_THIRD_ARGUMENT = 32

# What a filter can return.
_ALLOW = 0x7FFF0000
_REFUSE = 0x00050001
_KILL = 0x80000000

# Landlock's system calls, which have the same numbers on both machines, and their arguments.
_CREATE_RULESET = 444
_ADD_RULE = 445
_RESTRICT_SELF = 446
_RULE_PATH_BENEATH = 1
_READ_FILE = 1 << 2
_READ_FOLDER = 1 << 3
_ALL_RIGHTS_OF_FIRST_ABI = (1 << 13) - 1

# The options of prctl, and their values.
_SET_PARENT_DEATH_SIGNAL = 1
_SET_DUMPABLE = 4
_SET_SECCOMP = 22
_SET_NO_NEW_PRIVILEGES = 38
_SIGKILL = 9
_SECCOMP_MODE_FILTER = 2

_MEGABYTE = 1 << 20
_MOST_OPEN_FILES = 32


class Confinement:
    """Restricts a process to computing, and to reading the given paths.

    The server makes it once, and each child enters it. Both steps raise OSError if the kernel cannot do this.
    """

    def __init__(self, readable: Iterable[str]) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        instructions = _seccomp_filter()
        # The kernel is given this buffer's address, so the buffer must live as long as the confinement.
        self._filter_buffer = ctypes.create_string_buffer(instructions)
        instruction_count = len(instructions) // _INSTRUCTION_BYTES
        self._filter = struct.pack("HP", instruction_count, ctypes.addressof(self._filter_buffer))
        denied_rights = struct.pack("Q", _ALL_RIGHTS_OF_FIRST_ABI)
        self._ruleset = self._call_landlock(_CREATE_RULESET, denied_rights, len(denied_rights), 0)
        for path in filter(os.path.exists, readable):
            self._allow_reading(path)

    def enter(self, megabytes: int, seconds: int) -> None:
        """Confine the calling process for good. `megabytes` is on top of what the libraries take already."""
        _limit_resources(megabytes, seconds)
        self._set_option(_SET_PARENT_DEATH_SIGNAL, _SIGKILL)
        self._set_option(_SET_DUMPABLE, 0)
        self._set_option(_SET_NO_NEW_PRIVILEGES, 1)
        self._call_landlock(_RESTRICT_SELF, self._ruleset, 0)
        os.close(self._ruleset)
        self._set_option(_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._filter)

    def _allow_reading(self, path: str) -> None:
        """Add a Landlock rule that lets a file, or all that is in a folder, be read."""
        descriptor = os.open(path, os.O_PATH)
        rights = _READ_FILE | _READ_FOLDER if Path(path).is_dir() else _READ_FILE
        rule = struct.pack("=Qi", rights, descriptor)
        self._call_landlock(_ADD_RULE, self._ruleset, _RULE_PATH_BENEATH, rule, 0)
        os.close(descriptor)

    def _call_landlock(self, number: int, *arguments: int | bytes) -> int:
        """Make one of Landlock's system calls and return its result, or raise OSError."""
        c_arguments = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
        result = int(self._libc.syscall(ctypes.c_long(number), *c_arguments))
        _raise_if_failed("Landlock", result)
        return result

    def _set_option(self, option: int, value: int, data: bytes | None = None) -> None:
        """Set an option of the calling process with prctl, or raise OSError."""
        zero = ctypes.c_ulong(0)
        _raise_if_failed("seccomp", self._libc.prctl(option, ctypes.c_ulong(value), data or zero, zero, zero))


def _raise_if_failed(feature: str, result: int) -> None:
    """Raise OSError, which says that the kernel lacks this feature, if a system call's result is negative."""
    if result < 0:
        raise OSError(f"{feature} is not available ({os.strerror(ctypes.get_errno())})")


def _seccomp_filter() -> bytes:
    """Return the filter that allows only the listed system calls, and the opening of files for reading."""
    machine = platform.machine()
    openat = _OPENAT.on(machine)
    is_64_bit = struct.calcsize("P") == 8
    if machine not in _ARCHITECTURES or not is_64_bit or openat is None:
        raise OSError(f"there is no system call filter for {machine}")
    program = [
        _Instruction(_LOAD, _ARCHITECTURE),
        _Instruction(_IF_EQUAL, _ARCHITECTURES[machine], skip_if_true=1),
        _Instruction(_RETURN, _KILL),
        _Instruction(_LOAD, _CALL_NUMBER),
    ]
    for numbers in _ALLOWED_CALLS.values():
        number = numbers.on(machine)
        if number is not None:
            program.append(_Instruction(_IF_EQUAL, number, skip_if_false=1))
            program.append(_Instruction(_RETURN, _ALLOW))
    # Files open only for reading. Early versions of Landlock would let O_TRUNC through.
    writing_flags = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
    program += [
        _Instruction(_IF_EQUAL, openat, skip_if_false=3),
        _Instruction(_LOAD, _THIRD_ARGUMENT),
        _Instruction(_IF_ANY_BIT, writing_flags, skip_if_true=1),
        _Instruction(_RETURN, _ALLOW),
        _Instruction(_RETURN, _REFUSE),
    ]
    return b"".join(instruction.packed() for instruction in program)


def _limit_resources(megabytes: int, seconds: int) -> None:
    """Limit the calling process's further memory, CPU time, core dumps and open files. A lower hard limit stays."""
    import resource

    pages_in_use = int(Path("/proc/self/statm").read_bytes().split()[0])
    limits = {
        resource.RLIMIT_AS: pages_in_use * resource.getpagesize() + megabytes * _MEGABYTE,
        resource.RLIMIT_CPU: seconds + 1,
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_NOFILE: _MOST_OPEN_FILES,
    }
    for kind, wanted in limits.items():
        _, hard_limit = resource.getrlimit(kind)
        is_unlimited = hard_limit < 0
        limit = wanted if is_unlimited else min(wanted, hard_limit)
        resource.setrlimit(kind, (limit, limit))
