"""Snowball's stemmers, which cut the endings off a word."""


def stem(word: str, language: str) -> str | None:
    """Of a lower-case word. None if Snowball has no stemmer for the language."""
    import snowballstemmer  # here, so that importing the referee stays cheap

    if language not in snowballstemmer.algorithms():
        return None
    # A stemmer keeps state while it works, so threads can't share one.
    return str(snowballstemmer.stemmer(language).stemWord(word))
