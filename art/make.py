"""Remakes the pictures and models in `assets/`."""

import argparse
from collections.abc import Callable
from functools import partial

import journey
import pieces
import places
import wheels
import wordmark

JOBS: dict[str, Callable[[bool], None]] = {place.id: partial(places.make_table, place) for place in places.PLACES}
JOBS |= {"boards": places.make_boards, "pieces": pieces.make, "map": journey.make, "wordmark": wordmark.make}
JOBS |= {"wheels": wheels.make}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"all, unless some of these: {', '.join(JOBS)}")
parser.add_argument("--draft", action="store_true", help="small and quick, for a first look")
arguments = parser.parse_args()
for name in arguments.names or [it for it in JOBS if it != "boards"]:
    JOBS[name](arguments.draft)
    print("made", name, flush=True)
