"""Writes the table of word vectors. It takes about ten minutes, and downloads one model."""

import argparse
from pathlib import Path

import numpy as np

from engine.bots.vectors.lexicon import SCALE, VECTORS, Lexicon
from engine.bots.vectors.rebuild.definitions import defining_words, definition_vectors
from engine.bots.vectors.rebuild.families import families
from engine.bots.vectors.rebuild.joining import crowding, joined
from engine.bots.vectors.rebuild.links import links
from engine.bots.vectors.rebuild.models import WebVectors, sentence_vectors
from engine.bots.vectors.rebuild.senses import Senses, read_senses
from engine.bots.vectors.rebuild.touchy import touchy
from engine.bots.vectors.rebuild.vocabulary import vocabulary
from engine.words.rebuild.scowl import Scowl, read_scowl
from engine.words.rebuild.wordnet import WordNet, read_wordnet
from engine.words.spelling import plain


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m engine.bots.vectors.rebuild", description=__doc__
    )
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--out", type=Path, default=VECTORS)
    options = parser.parse_args()
    try:
        wordnet, scowl = read_wordnet(options.wordnet), read_scowl(options.scowl)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. On Debian: apt install wordnet-base scowl")

    lexicon = _lexicon(wordnet, scowl, read_senses(options.wordnet, wordnet))
    lexicon.save(options.out)
    print(f"{options.out}: {len(lexicon.rows):,} words, {options.out.stat().st_size:,} bytes")


def _lexicon(wordnet: WordNet, scowl: Scowl, senses: Senses) -> Lexicon:
    definitions = defining_words(senses)
    web = WebVectors()
    texts = vocabulary(wordnet, scowl, web.rank)
    rows = {plain(text): row for row, text in enumerate(texts)}
    usage = web.vectors(texts)
    vectors = joined(usage, sentence_vectors(texts), definition_vectors(texts, usage, definitions))
    return Lexicon(
        rows=rows,
        vectors=np.round(vectors * SCALE).astype(np.int8),
        crowding=crowding(vectors),
        touchy=touchy(rows, vectors, wordnet),
        families=families(texts, senses, wordnet),
        links=links(rows, vectors, definitions, wordnet),
    )


if __name__ == "__main__":
    main()
