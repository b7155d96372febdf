"""Triton kernels for the benchmarks. None is among the tests' kernels, and none needs a GPU."""

# ruff: noqa: ANN001, ANN201

import triton
import triton.language as tl

F16, F32, I32 = "*fp16", "*fp32", "*i32"


@triton.jit
def layer_norm(x, y, weight, bias, n, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    row, live = tl.program_id(0) * n + columns, columns < n
    values = tl.load(x + row, live, 0.0).to(tl.float32)
    centred = tl.where(live, values - tl.sum(values) / n, 0.0)
    scale = 1 / tl.sqrt(tl.sum(centred * centred) / n + 1e-5)
    scaled = centred * scale * tl.load(weight + columns, live) + tl.load(bias + columns, live)
    tl.store(y + row, scaled, live)


@triton.jit
def swiglu(gate, up, out, n, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    g = tl.load(gate + index, index < n).to(tl.float32)
    tl.store(out + index, g * tl.sigmoid(g) * tl.load(up + index, index < n), index < n)


@triton.jit
def cross_entropy(logits, labels, loss, n, BLOCK: tl.constexpr):
    row, top, total = tl.program_id(0), -float("inf"), 0.0
    for start in range(0, n, BLOCK):
        columns = start + tl.arange(0, BLOCK)
        values = tl.load(logits + row * n + columns, columns < n, -float("inf"))
        new_top = tl.maximum(top, tl.max(values))
        total = total * tl.exp(top - new_top) + tl.sum(tl.exp(values - new_top))
        top = new_top
    tl.store(loss + row, top + tl.log(total) - tl.load(logits + row * n + tl.load(labels + row)))


@triton.jit
def arg_max(x, out, n, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    values = tl.load(x + tl.program_id(0) * n + columns, columns < n, -float("inf"))
    tl.atomic_max(out + tl.program_id(0), tl.argmax(values, 0))


@triton.jit
def sort_rows(x, out, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + index, tl.sort(tl.load(x + index)))


@triton.jit
def transpose(x, out, m, n, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    columns = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    tile = tl.load(x + rows[:, None] * n + columns, (rows[:, None] < m) & (columns < n))
    tl.store(out + columns[:, None] * m + rows, tl.trans(tile), (columns[:, None] < n) & (rows < m))


@triton.jit
def linear_relu(a, b, bias, out, m, n, k, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    columns, depth = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK), tl.arange(0, 32)
    total = tl.zeros((BLOCK, BLOCK), tl.float32)
    for step in range(0, k, 32):
        left = tl.load(a + rows[:, None] * k + step + depth, rows[:, None] < m, 0.0)
        total = tl.dot(left, tl.load(b + (step + depth[:, None]) * n + columns), total)
    total = tl.maximum(total + tl.load(bias + columns), 0.0)
    tl.store(out + rows[:, None] * n + columns, total.to(tl.float16), rows[:, None] < m)


@triton.jit
def causal_attention(q, k, v, out, n, BLOCK: tl.constexpr):
    rows, depth = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK), tl.arange(0, 32)
    query = tl.load(q + rows[:, None] * 32 + depth)
    top, total = tl.full((BLOCK,), -1e30, tl.float32), tl.zeros((BLOCK,), tl.float32)
    result = tl.zeros((BLOCK, 32), tl.float32)
    for start in range(0, n, 32):
        keys = start + tl.arange(0, 32)
        scores = tl.dot(query, tl.load(k + keys * 32 + depth[:, None]))
        scores = tl.where(rows[:, None] >= keys, scores, -1e30)
        new_top = tl.maximum(top, tl.max(scores, 1))
        weights, fade = tl.exp2(scores - new_top[:, None]), tl.exp2(top - new_top)
        values = tl.load(v + keys[:, None] * 32 + depth)
        result = tl.dot(weights.to(tl.float16), values, result * fade[:, None])
        top, total = new_top, total * fade + tl.sum(weights, 1)
    tl.store(out + rows[:, None] * 32 + depth, (result / total[:, None]).to(tl.float16))


# Each kernel, with its pointers' types (the other arguments are i32) and its block sizes.
KERNELS = [
    (layer_norm, [F16, F16, F32, F32], (512, 1024, 4096)),
    (swiglu, [F16, F16, F16], (256, 1024, 2048)),
    (cross_entropy, [F32, I32, F32], (256, 1024, 2048)),
    (arg_max, [F32, I32], (256, 1024, 2048)),
    (sort_rows, [F32, F32], (32, 64, 128)),
    (transpose, [F32, F32], (16, 32, 64)),
    (linear_relu, [F16, F16, F32, F16], (32, 64, 128)),
    (causal_attention, [F16, F16, F16, F16], (32, 64, 128)),
]
