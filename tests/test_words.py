import pytest

from companion.words import words


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("20.5", "twenty point five"),
        ("20.5 Minutes", "twenty minutes thirty seconds"),
        ("2.1", "two one"),
        ("stars 10,2,3", "stars ten two three"),
    ],
)
def test_a_decimal_is_never_read_as_another_number(written, said):
    assert " ".join(words(written)) == said
