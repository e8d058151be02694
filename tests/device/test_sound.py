from battleship.device import sound
from battleship.screens.after import result, victory
from battleship.screens.battle import gunner
from battleship.screens.wizard import checks


def test_every_note_is_where_the_piezo_can_be_heard():
    tunes = [tune for name, tune in vars(sound).items() if name.isupper() and type(tune) is tuple]
    tunes += [*gunner._TUNES, checks._BEEPS, victory.FANFARE, victory.CHIME, result.DEFEAT]
    assert len(tunes) == len(set(tunes)) >= 13
    pitches = [pitch for tune in tunes for pitch in tune[::2] if pitch]
    assert 1500 <= min(pitches) < max(pitches) <= 4200
