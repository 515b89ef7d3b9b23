"""Small pieces of English."""


def count(number: int, noun: str, plural: str = "") -> str:
    """Put a number before a noun.

    >>> count(1, "report"), count(1200, "crash", "crashes")
    ('1 report', '1,200 crashes')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
