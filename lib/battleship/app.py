"""The main loop, and which screen is showing."""

from __future__ import annotations

from battleship import memory
from battleship.device.buttons import HOLD_B, B
from battleship.device.clock import since
from battleship.play.record import Recorder
from battleship.play.session import BATTLE, HAND_OVER, PLACING, Session
from battleship.screens.screen import Screen
from battleship.stages import GAME, MENUS, MISSIONS, WELCOME, WIZARD, Stages
from battleship.storage import save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from battleship.device.leds import Leds

FRAME_MS = 14  # between frames of an animation
IDLE_FRAME_MS = 100
REST_MS = 10
SAVE_SETTINGS_AFTER_MS = 1500


class App:
    """One stage of a running unit: its menus, or one game. It ends by naming the next.

    `game_screen` follows the game's phase, and is None among the menus. A menu that the
    player opens lies over it as `overlay`.
    """

    def __init__(self, stages: Stages, leds: Leds, say: Callable[[str], None] = print) -> None:
        self.stages = stages
        self.hardware = hardware = stages.hardware
        self.settings = settings = stages.settings
        self.say = say
        self.leds = leds
        recorder = Recorder(say, settings.edition)
        self.session = Session(
            stages.journal, hardware.uart, hardware.unit_id, recorder, self.leds.size, hardware.usb
        )
        self.now = self._drawn_at = self._active_at = hardware.now()
        self.game_screen: Screen | None = None
        self.overlay: Screen | None = None
        self.next_stage: int | None = None
        self.old_log_book = b""  # its record from before a mission, to tell which stars are new
        self._phase: int | None = None  # the one that the game screen is for
        self._dimmed = False
        self._changed = True  # since the last frame
        self._home: Screen | None = None  # the main menu, in a stage that has it
        self._littered = self._menu_closed = False
        self._touched = stages.current == WELCOME  # the settings may differ from the save
        self._as_saved = {} if self._touched else dict(settings.__dict__)
        self.apply_settings()
        if stages.current == GAME:
            self._start_game()
        else:
            self._start_menus()
        self._saved = self.session.saved
        self._changed = True

    @property
    def screen(self) -> Screen:
        """The screen that gets the buttons."""
        screen = self.overlay or self.game_screen
        assert screen
        return screen

    def run(self) -> int:
        """Play until the stage is over, and give the next."""
        hardware = self.hardware
        while self.next_stage is None:
            if not self.tick(hardware.now()):
                hardware.rest(1 if self.screen.animating else REST_MS)
        return self.next_stage

    def tick(self, now: int) -> bool:
        """Do a little of everything, and wait for nothing. Return True if there is more to do."""
        self.now = now
        pressed = self._read_buttons()
        news = self.session.tick(now)
        if news:
            self._wake()
        if self.session.saved and self.session.saved is not self._saved:  # a new game has begun
            self._leave(GAME)
        if self.next_stage is not None:
            return True
        if self._changed:
            self._follow_game()
        if self.screen.update():
            self._changed = True
            self._follow_game()
        self.hardware.sound.step(now)
        return self._draw() or pressed or news or self.screen.thinking

    def show(self, screen: Screen | None) -> None:
        """Lay a screen over the game, or with None go to the game."""
        self._menu_closed = screen is None or screen is self._home
        self.overlay = screen
        self._changed = True

    def resume(self) -> None:
        """Close any menu, and go to the game."""
        if self.game_screen:
            self.show(None)
        else:
            self._leave(GAME)

    def home(self, missions: bool = False) -> None:
        """Go to the main menu, or on to its missions. The game stays saved."""
        if self.game_screen:
            self.game_screen.put_down()
            self._leave(MISSIONS if missions else MENUS)
            return
        from battleship.screens.menus.home import Home

        home = self._home = Home(self)
        self.show(home)
        if missions:
            home.open_missions()

    def wizard(self) -> None:
        """Go to the set-up wizard."""
        self._leave(WIZARD)

    def play(self, tune: tuple[int, ...]) -> None:
        """Start a tune."""
        self.hardware.sound.play(tune, self.now)

    def apply_settings(self) -> None:
        """Make the lights, sound and words match the settings."""
        from battleship.screens.drawing.palette import fit_palette

        settings = self.settings
        fit_palette(self.leds, settings, self._dimmed)
        memory.release(memory.CHOICES)
        self.hardware.dim_oled(self._dimmed)
        self.hardware.sound.mute = settings.mute
        self.session.recorder.edition = settings.edition

    def save_settings(self, may_wait: bool = True) -> None:
        """Save what has been chosen in the menus, unless the game may need the room."""
        settings, saved, self._touched = self.settings, self.session.saved, False
        if settings.__dict__ != self._as_saved:
            from battleship.settings import chosen

            reserve = saved.reserve if saved and may_wait else 0
            if chosen.save(settings, self.session.journal, reserve):
                self._as_saved = dict(settings.__dict__)
            memory.release(memory.CHOICES)

    def _start_menus(self) -> None:
        """Put the first screen up before the slow replay of the save. Presses wait their turn."""
        stage, session = self.stages.current, self.session
        notices = self.settings.problems or self.leds.underpowered or not session.journal.writable
        if stage == WELCOME and notices:
            from battleship.screens.menus.notices import greet

            greet(self)
        else:
            self.home(missions=stage == MISSIONS)
        self._draw_first_screen()
        sound = session.restore()
        session.open_link()
        if not sound:
            self._report_damage()

    def _start_game(self) -> None:
        session = self.session
        sound = session.restore()
        if not session.saved or session.mode.linked:
            session.open_link()
            session.keep_in_touch()
        if session.saved:
            if session.mode.mission is not None:
                self.old_log_book = session.journal.latest(save.LOG_BOOK) or b""
            memory.release(memory.ERRANDS)
            self._follow_game()
        else:
            self.home()
        if not sound:
            self._report_damage()
        self._draw_first_screen()

    def _report_damage(self) -> None:
        from battleship.screens.menus.notices import report_damage

        report_damage(self)

    def _leave(self, stage: int) -> None:
        self.next_stage = stage
        self.session.keep_in_touch()
        self.hardware.sound.play((), 0)
        self.hardware.text.write(["", "", "    One moment..."])
        self.hardware.text.flush()
        self.save_settings(may_wait=False)

    def _read_buttons(self) -> bool:
        button = self.hardware.buttons.poll(self.now)
        if button is None:
            return False
        self._wake()
        if self.overlay:
            self._touched = True
        if button != HOLD_B:
            self.screen.press(button)
        elif self.overlay:
            self.overlay.press(B)
        else:
            self.screen.skip()
            self.session.rest_computer()  # the computer does not think while a menu is up
            from battleship.screens.menus.pause import Pause

            self.show(Pause(self))
        return True

    def _follow_game(self) -> None:
        """Keep the screens in step with the game."""
        if self._menu_closed:
            self._make_room()
        if not self.overlay:
            phase = self.session.phase
            if not self.game_screen or (phase != self._phase and not self.game_screen.lingering()):
                self._open_game_screen(phase)
        self.screen.follow()

    def _open_game_screen(self, phase: int) -> None:
        earlier, self.game_screen, self._phase = self._phase, None, phase
        if earlier is not None:
            memory.release(memory.PLACING_SCREENS)
            if phase not in (HAND_OVER, BATTLE):
                memory.release(memory.BATTLE_SCREENS)
            self._make_room()
        if phase == HAND_OVER:
            from battleship.screens.battle.handover import Handover

            self.game_screen = Handover(self)
        elif phase == PLACING:
            from battleship.screens.placing.placement import Placement

            self.game_screen = Placement(self)
        elif phase == BATTLE:
            from battleship.screens.battle.battle import Battle

            self.game_screen = Battle(self)
        else:
            from battleship.screens.after.result import Result

            self.game_screen = Result(self, fresh=earlier is not None)

    def _make_room(self) -> None:
        """Let go of whatever the main menu, or the game's own screen, does not need."""
        if self.session.saved:
            self.session.rest_computer()
        memory.release(memory.SIDE_MENUS, memory.ERRANDS)
        if self._phase in (HAND_OVER, BATTLE):
            memory.release(memory.MENU)
        self._menu_closed = False
        memory.sweep()

    def _draw_first_screen(self) -> None:
        from battleship.heap import make_room_for_names

        if self.hardware.restarted:  # an impatient player has pressed again meanwhile
            self.hardware.buttons.forget(self.hardware.now())
        self._draw()
        self.hardware.text.flush()
        make_room_for_names()
        memory.release(memory.HEAP)

    def _draw(self) -> bool:
        """Send the LEDs first. The OLED is slow, so it gets one step, when nothing is urgent."""
        screen, text = self.screen, self.hardware.text
        period = FRAME_MS if screen.animating else IDLE_FRAME_MS
        if self._changed or since(self._drawn_at, self.now) >= period:
            self._drawn_at = self.now
            screen.paint()
            self.leds.show()
            if self._changed:
                self._changed = False
                self._littered = True
                screen.write()
            else:
                self._when_idle()
            return True
        if text.busy and not screen.urgent():
            text.step()
            return True
        return False

    def _wake(self) -> None:
        self._active_at = self.now
        self._changed = True
        if self._dimmed:
            self._dimmed = False
            self.apply_settings()

    def _when_idle(self) -> None:
        idle = since(self._active_at, self.now)
        if self._littered and not self.screen.urgent() and not self.hardware.text.busy:
            self._littered = False
            memory.sweep()
        if self._touched and idle > SAVE_SETTINGS_AFTER_MS:
            self.save_settings()
        if not self._dimmed and 0 < self.settings.dim_seconds * 1000 < idle:
            self._dimmed = True
            self.apply_settings()
