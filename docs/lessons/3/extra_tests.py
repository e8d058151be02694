# The check runs these after a pupil's functions. They compare them with the game's own rules.
# ruff: noqa: F821
from battleship.rules import fleet as real_rules


def test_notices(test, name, wrong):
    """Swap a wrong function in, and see whether a test fails."""
    right = globals()[name]
    globals()[name] = wrong
    try:
        test()
    except AssertionError:
        return True
    finally:
        globals()[name] = right
    return False


def verdict():
    for ship, length in enumerate(real_rules.SHIP_LENGTHS):
        for start in range(100):
            for down in (False, True):
                wanted = real_rules.fits(ship, real_rules.place(start, down))
                if fits(start, length, down) != wanted:
                    return f"fits({start}, {length}, {down}) should be {wanted}"
    ship = [13, 23, 33]
    for earlier, shot, wanted in (
        ([], 14, "miss"),
        ([], 23, "hit"),
        ([5, 6], 13, "hit"),
        ([13], 33, "hit"),
        ([33, 7, 13], 23, "sunk"),
        ([13, 23, 33], 43, "miss"),
    ):
        if answer(ship[:], earlier[:], shot) != wanted:
            return f'answer({ship}, {earlier}, {shot}) should be "{wanted}"'
    right_fits, right_answer = fits, answer
    for test, name, mistake, wrong in (
        (test_fits, "fits", "ignores `down`", lambda s, n, d: right_fits(s, n, False)),
        (test_fits, "fits", "wants a spare square", lambda s, n, d: right_fits(s, n + 1, d)),
        (
            test_answer,
            "answer",
            "never says sunk",
            lambda *a: right_answer(*a).replace("sunk", "hit"),
        ),
        (
            test_answer,
            "answer",
            "never says hit",
            lambda *a: right_answer(*a).replace("hit", "sunk"),
        ),
    ):
        if test_notices(test, name, globals()[name]):
            return f"{test.__name__} fails, although {name} is right: check the test"
        if not test_notices(test, name, wrong):
            return f"{test.__name__} would not notice if {name} {mistake}"
    return "good"


print("verdict:", verdict())
