"""Things to do in the menus. Each ends on the menu that it started from."""

ARROWS = ("up", "down", "left", "right")
DIMS_AFTER_MS = 65_000
CUSTOM = "Custom"
CUSTOM_BOXES = 9


def read_help(player):
    player.choose("How to play")
    for _ in range(player.dice.randrange(12)):
        if player.screen == "help":
            player.press("a")
    if player.screen == "help":
        player.press("b")


def change_settings(player):
    player.choose("Unit settings")
    for setting in ("Brightness", "Sound", "Edition", "Theme", "Flashing"):
        if player.chance(0.4):
            player.choose(setting, button=player.dice.choice(["left", "right"]))
    player.press("b")


def read_log_book(player):
    player.choose("Log book")
    for _ in range(player.dice.randrange(1, 5)):
        if player.chance(0.4):
            player.press("a")
            player.choose("OK")
        player.press("down")
    if player.chance(0.3):
        player.choose("Clear the log")
        player.choose(player.dice.choice(["No", "No", "Scores only"]))
    player.press("b")


def open_missions(player):
    player.choose("Missions")
    if player.screen == "map":
        player.choose("OK")


def browse_missions(player):
    open_missions(player)
    if player.chance(0.5):
        player.press("a")
        player.press("b")
    player.press("down")
    player.press("b")


def visit_lobby(player):
    """Offer a linked game that nobody takes up."""
    start(player, "Play linked")
    player.tap("a")
    player.wait(1000)
    player.press("b")


def see_last_game(player):
    if player.point_at("Last game"):
        player.press("a")
        player.expect("result")
        player.press("b")
        player.expect("main menu")


def leave_it_idle(player):
    def light():
        look = player.units.do(f"look {player.unit}")
        return sum(bytes.fromhex("".join(look["own"] + look["target"])))

    player.wait(1000)
    before = light()
    player.wait(DIMS_AFTER_MS)
    if light() < before:
        player.diary.screens.add("dimmed")
    player.tap("up")
    player.tap("down")


def set_up(player, level=None, rules=CUSTOM, hints=False, match=False):
    player.choose("Game set-up")
    if level:
        player.turn_to(level)
    player.choose("Rules")
    if rules != CUSTOM and player.point_at(rules):  # small panels have fewer presets
        player.press("a")
    else:
        _tick_boxes(player)
    player.find("No hints", "Hints")
    player.turn_to("Hints for both" if hints else "No hints")
    player.find("Games")
    player.turn_to("Games: best of 3" if match else "Games: one")
    for setting in ("By ", "First"):
        if player.chance(0.3):
            player.choose(setting, button="right")
    player.press("b")
    player.expect("main menu")


def _tick_boxes(player):
    player.choose(CUSTOM)
    for _ in range(CUSTOM_BOXES):
        if player.item.startswith("[") and player.chance(0.3):
            player.tap("a")
        player.press("down")
    player.press("b")


def start(player, item):
    """Choose something that would replace the saved game, and agree to that if asked."""
    player.choose(item)
    if player.screen == "replace the save":
        player.choose("Replace it")


def go_home(player):
    """Get to the main menu from wherever the unit is. Tell whether that worked."""
    for _ in range(10):
        player.wait(2000)
        if player.screen == "main menu":
            return True
        if player.screen == "pause":
            player.choose("Main menu")
        else:
            player.tap("hold")  # it pauses a game, leaves the wizard, and goes back from a menu
    return False
