"""Runs one thread of a PTX module. All state spaces are parts of one memory."""

import re
from typing import NamedTuple

from .instructions import compute, integer, types_in, width_of

_STEPS = 200_000
_VARIABLE = re.compile(
    r"\.(?:global|const|shared|local|param)\s+(?:\.align (\d+)\s+)?\.(\w+)\s+"
    r"(?:\.ptr\s+(?:\.\w+\s+)?\.align \d+\s+)?([\w$]+)(?:\[(\d*)\])?(?:\s*=\s*(.*))?",
    re.DOTALL,
)
_FUNCTION = re.compile(
    r"(?ms)\.(?:entry|func)\s+(\([^)]*\))?\s*([\w$]+)\s*(\([^)]*\))[^;{]*\{$(.*?)^\}"
)
_OPERAND = re.compile(r"\{[^}]*\}|\([^)]*\)|[^,\s][^,]*")
_REGISTER_WIDTHS = {"%p": 1, "%rs": 16, "%r": 32, "%rd": 64, "%rq": 128}


class Trap(Exception):
    """The thread did what a GPU would stop it for, or it does not end."""


class Instruction(NamedTuple):
    guard: str
    name: str
    words: list[str]
    operands: list[str]


class Function(NamedTuple):
    results: list[re.Match]
    parameters: list[re.Match]
    code: list[Instruction | re.Match]  # a match declares a variable
    labels: dict[str, int | list[str]]


class Memory:
    def __init__(self):
        self.bytes = bytearray(256)

    def allocate(self, size, alignment=256):
        self.bytes += b"\xa5" * (-len(self.bytes) % alignment + size)
        return len(self.bytes) - size

    def span(self, address, size):
        if address < 256 or address + size > len(self.bytes):
            raise Trap(f"no memory at {address:#x}")
        return slice(address, address + size)

    def load(self, address, size):
        return int.from_bytes(self.bytes[self.span(address, size)], "little")

    def store(self, address, size, value):
        self.bytes[self.span(address, size)] = (value % (1 << 8 * size)).to_bytes(size, "little")


class Program:
    def __init__(self, ptx):
        ptx = re.sub(r"//.*|(?m:^\s*\.(loc|file)\s.*)", "", ptx)
        self.functions = {found[2]: _function(*found.groups()) for found in _FUNCTION.finditer(ptx)}
        self.memory, self.symbols = Memory(), {}
        for statement in _FUNCTION.sub(";", ptx).split(";"):
            if ".func" not in statement and (variable := _VARIABLE.search(statement)):
                self._define(variable)
        self._static = bytes(self.memory.bytes)

    def _define(self, variable):
        address = self.symbols[variable[3]] = self.allocate(variable)
        size = width_of(variable[2]) // 8
        self.memory.store(address, size * int(variable[4] or 1), 0)
        for index, value in enumerate(re.findall(r"[^{},\s]+", variable[5] or "")):
            self.memory.store(address + index * size, size, self._initial(value))

    def _initial(self, text):
        if masked := re.fullmatch(r"(0x\w+)\((.*)\)", text):  # one byte of an address
            return self._initial(masked[2]) >> (int(masked[1], 16).bit_length() - 8)
        name, _, offset = re.sub(r"generic\((.*?)\)", r"\1", text).partition("+")
        return (self.symbols[name] if name in self.symbols else _number(name)) + int(offset or 0)

    def allocate(self, variable):
        size = width_of(variable[2]) // 8
        return self.memory.allocate(size * int(variable[4] or 1), int(variable[1] or size))

    def launch(self, kernel, *arguments):
        """A `bytearray` is a buffer, which is updated in place. `bytes` are a parameter's."""
        memory, parameters = self.memory, self.functions[kernel].parameters
        memory.bytes = bytearray(self._static)
        addresses, buffers = list(map(self.allocate, parameters)), []
        for address, parameter, argument in zip(addresses, parameters, arguments, strict=True):
            size = width_of(parameter[2]) // 8 * int(parameter[4] or 1)
            if isinstance(argument, bytearray):
                span = memory.span(memory.allocate(len(argument)), len(argument))
                memory.bytes[span] = argument
                buffers.append((argument, span))
                argument = span.start.to_bytes(8, "little")
            memory.store(address, size, int.from_bytes(argument, "little"))
        self.steps = 0
        _Frame(self, self.functions[kernel], [], addresses).run()
        for buffer, span in buffers:
            buffer[:] = memory.bytes[span]


def _function(results, name, parameters, body):
    code, labels = [], {}
    for statement in body.split(";"):
        statement = statement.strip().lstrip("{} \t\n")
        while label := re.match(r"([\w$]+):(?!:)[\s{}]*", statement):
            labels[label[1]], statement = len(code), statement[label.end() :]
            if statement.startswith(".branchtargets"):
                labels[label[1]] = re.findall(r"\$[\w$]+", statement)
        if variable := _VARIABLE.match(statement):
            code.append(variable)
        elif statement and not statement.startswith("."):
            guard, opcode, rest = re.match(r"(?s)(?:@(\S+)\s+)?(\S+)(.*)", statement).groups("")
            name, *words = opcode.split(".")
            operands = [each.strip() for each in _OPERAND.findall(rest)]
            code.append(Instruction(guard, name, words, operands))
    declared = (
        [_VARIABLE.search(each) for each in re.findall(r"\.param[^,)]*", text or "")]
        for text in (results, parameters)
    )
    return Function(*declared, code, labels)


def _number(text):
    return int(text[2:], 16) if text[:2] in ("0f", "0d", "0F", "0D") else int(text.rstrip("U"), 0)


def _names(text):
    return re.findall(r"[^\s,(){}]+", text)


class _Frame:
    def __init__(self, program, function, results, arguments):
        self.program, self.memory, self.function = program, program.memory, function
        names = (variable[3] for variable in (*function.results, *function.parameters))
        self.symbols = program.symbols | dict(zip(names, (*results, *arguments), strict=True))
        self.registers, self.carry = {}, 0

    def read(self, text):
        if text in self.registers:
            return self.registers[text]
        if text in self.symbols:
            return self.symbols[text]
        if text[0] == "!":
            return 1 - self.read(text[1:])
        return _number(text) if text[0] in "-0123456789" else 0xA5A5  # LLVM may read undefined ones

    def write(self, register, value):
        if register != "_":
            width = _REGISTER_WIDTHS.get(register.rstrip("0123456789"), 128)
            self.registers[register] = value % (1 << width)

    def address(self, text, size):
        base, _, offset = text.strip("[]").partition("+")
        address = (self.read(base) + int(offset or 0)) % (1 << 64)
        if address % size:
            raise Trap(f"an access of {size} bytes at {address:#x} is misaligned")
        return address

    def run(self):
        code, position = self.function.code, 0
        while position < len(code):
            instruction, position = code[position], position + 1
            self.program.steps += 1
            if self.program.steps > _STEPS:
                raise Trap("it does not end")
            if not isinstance(instruction, Instruction):
                self.symbols[instruction[3]] = self.program.allocate(instruction)
            elif instruction.guard and not self.read(instruction.guard):
                pass
            elif instruction.name in ("ret", "exit"):
                return
            elif instruction.name in ("bra", "brx"):
                target = self.function.labels[instruction.operands[-1]]
                if instruction.name == "brx":
                    target = self.function.labels[target[self.read(instruction.operands[0])]]
                position = target
            else:
                getattr(self, f"_{instruction.name}", self._compute)(*instruction[1:])

    def _compute(self, name, words, operands):
        result, values = operands[0], list(map(self.read, operands[1:]))
        if "cc" in words or name in ("addc", "subc", "madc"):
            return self.write(result, self._with_carry(name, words, values))
        value = compute(name, words, values)
        for register, each in zip(
            result.split("|"), value if "|" in result else [value], strict=True
        ):
            self.write(register, each)

    def _with_carry(self, name, words, values):
        width, carry = width_of(words[-1]), self.carry * name.endswith("c")
        if name.startswith("mad"):
            values = [compute("mul", words, values[:2]), values[2]]
        a, b = (value % (1 << width) for value in values)
        total = a - b - carry if name.startswith("sub") else a + b + carry
        if "cc" in words:
            self.carry = int(not 0 <= total < 1 << width)
        return total

    def _mov(self, name, words, operands):
        """Either side may be a list of registers, which are the parts of the other."""
        width, (results, sources) = width_of(words[-1]), map(_names, operands)
        step = width // len(sources)
        value = sum(self.read(each) % (1 << step) << i * step for i, each in enumerate(sources))
        step = width // len(results)
        for index, register in enumerate(results):
            self.write(register, value >> index * step & (1 << step) - 1)

    def _cvta(self, name, words, operands):
        self.write(operands[0], self.read(operands[1]))

    def _ld(self, name, words, operands):
        type, registers = words[-1], _names(operands[0])
        size = width_of(type) // 8
        address = self.address(operands[1], size * len(registers))
        for index, register in enumerate(registers):
            self.write(register, integer(self.memory.load(address + index * size, size), type))

    def _st(self, name, words, operands):
        size, values = width_of(words[-1]) // 8, _names(operands[1])
        address = self.address(operands[0], size * len(values))
        for index, value in enumerate(values):
            self.memory.store(address + index * size, size, self.read(value))

    def _atom(self, name, words, operands):
        type = types_in(words)[-1]
        size = width_of(type) // 8
        address = self.address(operands[1], size)
        old, given = (
            self.memory.load(address, size),
            [self.read(each) % (1 << 8 * size) for each in operands[2:]],
        )
        operation = next(word for word in reversed(words) if word not in (type, "noftz"))
        match operation:
            case "cas":
                new = given[1] if old == given[0] else old
            case "exch":
                new = given[0]
            case "inc":
                new = 0 if old >= given[0] else old + 1
            case "dec":
                new = given[0] if old == 0 or old > given[0] else old - 1
            case _:
                # PTX's manual: an addition of f32 flushes denormals, except in shared memory.
                flushes = ["ftz"] if type == "f32" and "shared" not in words else []
                new = compute(operation, [*flushes, type], [old, *given])
        self.memory.store(address, size, new)
        self.write(operands[0], old)

    def _call(self, name, words, operands):
        results = _names(operands[0]) if operands[0].startswith("(") else []
        callee, arguments = operands[bool(results) :]
        addresses = (
            [self.symbols[each] for each in names] for names in (results, _names(arguments))
        )
        _Frame(self.program, self.program.functions[callee], *addresses).run()

    def _alloca(self, name, words, operands):
        self.write(operands[0], self.memory.allocate(self.read(operands[1])))

    def _trap(self, name, words, operands):
        raise Trap("trap")

    def _fence(self, name, words, operands):
        """One thread sees its own accesses in order."""

    _membar = _fence
