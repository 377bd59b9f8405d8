import pytest

from learner.readers import Problem, read


@pytest.fixture
def read_as(tmp_path):
    """Save the content under a name, and read it."""

    def save_and_read(file_name, content, **options):
        path = tmp_path / file_name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read(path, **options))

    return save_and_read


@pytest.fixture
def document_in(read_as):
    def only_document(file_name, content, **options):
        (document,) = read_as(file_name, content, **options)
        assert not isinstance(document, Problem), document
        return document

    return only_document


@pytest.fixture
def problem_in(read_as):
    def only_problem(file_name, content, **options):
        (problem,) = read_as(file_name, content, **options)
        assert isinstance(problem, Problem), problem
        assert file_name in str(problem)
        return str(problem)

    return only_problem


@pytest.fixture
def anchors():
    return lambda document: [(document.text[link.start : link.end], link.target) for link in document.links]
