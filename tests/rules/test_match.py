from battleship.rules import Game
from battleship.rules.match import GAMES_WON, SHOT_COUNT, SURVIVING_HOLES, Match
from support.games import won_game


def after(match, *games):
    for game in games:
        assert match.winner is None
        match = match.after(game)
    return match


def test_games_won_ends_at_a_majority_and_the_loser_opens():
    match = after(Match(0, 3, GAMES_WON), won_game(1, 40))
    assert (match.winner, match.opener) == (None, 0)
    assert after(match, won_game(1, 40)).winner == 1


def test_shot_count_plays_every_game_and_48_beats_61():
    match = after(Match(0, 3, SHOT_COUNT), won_game(0, 61), won_game(0, 70), won_game(1, 48))
    assert (match.points, match.winner) == ([61, 48], 1)


def test_surviving_holes_has_8_trail_11():
    match = after(Match(0, 3, SURVIVING_HOLES), won_game(0, 50, 8), won_game(1, 50, 11))
    assert (match.points, match.winner) == ([8, 11], None)
    assert after(match, won_game(0, 50, 2)).winner == 1


def test_a_tie_is_settled_by_one_more_game():
    tied = after(Match(0, 3, SHOT_COUNT), won_game(0, 48), won_game(1, 48), won_game(0, 60))
    assert after(tied, won_game(1, 70)).winner == 1


def test_a_win_by_resignation_counts_as_100_shots_and_scores_the_unhit_squares():
    game = Game()
    game.resign(0)
    assert after(Match(0, 3, SHOT_COUNT), game).points == [0, 100]
    assert after(Match(0, 3, SURVIVING_HOLES), game).points == [0, 17]


def test_terms_survive_packing_and_swapping_seats():
    match = after(Match(5, 5, SHOT_COUNT, 1), won_game(0, 30))
    assert vars(Match.unpack(match.flipped().pack()).flipped()) == vars(match)
    assert (match.flipped().wins, match.flipped().first) == ([0, 1], 0)
