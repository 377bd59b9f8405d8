PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test lint starter-model neo4j-jars

demo: $(INSTALLED)
	$(BIN)/wordgraft demo $(if $(PORT),--port $(PORT))

# Browser tests use a chromium on PATH, else Playwright's own. With neither, they skip and say so.
test: $(INSTALLED)
	@command -v chromium >/dev/null || $(BIN)/playwright install --only-shell chromium \
		|| echo "No browser could be downloaded: install chromium to run the browser tests."
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

starter-model: $(INSTALLED)
	$(if $(DATA),,$(error Name the folder of training data: make starter-model DATA=FOLDER))
	$(BIN)/python -m benchmarks.starter_model "$(DATA)"

# Rewrites the list of Neo4j's jars from graph/server/pom.xml. Only this target needs Maven.
neo4j-jars:
	rm -rf build/jars
	mvn --batch-mode --quiet --strict-checksums -f graph/server/pom.xml dependency:copy-dependencies \
		-DincludeScope=runtime -Dmdep.useRepositoryLayout=true -DoutputDirectory="$(CURDIR)/build/jars"
	cd build/jars && find * -name '*.jar' | LC_ALL=C sort | xargs shasum -a 256 > ../jars.sha256
	mv build/jars.sha256 graph/server/jars.sha256

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@
