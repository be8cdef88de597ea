"""The printed chapters' own rules, a module each."""

from companion.games.deep_madness.chapter import Chapter
from companion.games.deep_madness.chapters.horror_beneath import HorrorBeneath
from companion.games.deep_madness.chapters.lost_in_the_mist import LostInTheMist
from companion.games.deep_madness.chapters.substance_of_terror import SubstanceOfTerror

AnyChapter = Chapter | LostInTheMist | HorrorBeneath | SubstanceOfTerror

_PRINTED: dict[int, type[Chapter]] = {6: LostInTheMist, 7: HorrorBeneath, 8: SubstanceOfTerror}


def open_chapter(number: int) -> Chapter:
    return _PRINTED.get(number, Chapter)(number)
