"""The dice, and a fair shake of them."""

from random import Random

_FACES = {
    4: """AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
          DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ""",
    5: """AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
          CCNSTW CEIILT CEILPT CEIPST DDHNOT DDLNOR DHHLOR DHLNOR
          EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU""",
    6: """AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
          AEILMN AEINOU AFIRSY AEHINT BBJKXZ CCENST CDDLNN CEIITT CEIPST
          CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EEIIOO
          EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU""",
}
DICE = {size: tuple(faces.split()) for size, faces in _FACES.items()}


def shake(size: int, seed: str) -> str:
    """The dice fall into the cells in any order, each with any face up. Nothing is re-rolled."""
    # Python keeps only `random()` the same from version to version, and a Daily must not change.
    draw = Random(seed).random
    dice = sorted(DICE[size], key=lambda _: draw())
    return "".join(die[int(draw() * len(die))] for die in dice)
