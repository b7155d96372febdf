PYTHON ?= python3
BIN := .venv/bin

.PHONY: example test references lint differential execution mutation benchmark docs

example: .venv/.user  ## Translate saxpy to LLVM IR.
	$(BIN)/nvvm-translate examples/saxpy.mlir

test: .venv/.developer  ## The lit tests and the Python tests.
	$(BIN)/pytest -q -n auto -rs

references:  ## Install MLIR 19 to 22 and the other programs that some tests compare with.
	.ci/install-references

lint: .venv/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright

differential: .venv/.developer  ## Compare every enumerated case with upstream.
	$(BIN)/python -m tests.differential

execution: .venv/.developer  ## Run our PTX for every instruction and type.
	$(BIN)/python -m tests.execution

mutation: .venv/.developer  ## A long run of the mutation test.
	$(BIN)/python -m tests.mutation --count 50000

benchmark: .venv/.developer  ## Time us beside mlir-translate-22.
	$(BIN)/python -m benchmarks

docs: .venv/.developer  ## Regenerate docs/ops.md.
	$(BIN)/python -m docs.op_reference > docs/ops.md

.venv/.user: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.developer: .venv/.user
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
