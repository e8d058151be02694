"""Makes Blinka's `keypad` scan on the simulated clock, and check its arguments as the chip does."""

from importlib import import_module
from typing import Any

from battleship_sim.board.arguments import at_least, between, of_type, whole
from battleship_sim.board.chip import CALL_MS
from battleship_sim.board.pins import Part, Pin, check_open, free


class _Scan:
    """Scans a `Keys` as the chip does, as often as it asked, for as long as anything moves."""

    def __init__(self, keys: Any, interval: float) -> None:
        self.threshold = 1  # how many scans must agree
        self._keys = keys
        self._gap = max(1, interval * 1000)
        self._doubts = [0] * keys.key_count  # the scans so far that say that a key has moved
        self._due: float | None = None

    def __call__(self, afresh: bool) -> None:
        """Make the scans that are due. `afresh` says that a button may just have moved."""
        chip = Part.chip
        if afresh and self._due is None:
            self._due = chip.now
        while self._due is not None and self._due <= chip.now:
            time = self._due
            self._scan(time)
            moving = time < chip.contacts.still_at or any(self._doubts)
            self._due = time + self._gap if moving else None

    def _scan(self, time: float) -> None:
        keys, doubts = self._keys, self._doubts
        for key, pin in enumerate(keys._digitalinouts):
            pressed = bool(pin._pin.level_at(time, worn=True)) == bool(keys._value_when_pressed)
            moved = pressed != keys._currently_pressed[key]
            doubts[key] = doubts[key] + 1 if moved else max(0, doubts[key] - 1)
            if doubts[key] >= self.threshold:
                doubts[key], keys._currently_pressed[key] = 0, pressed
                queue = keys._events
                if len(queue) < queue._events.maxlen:
                    event = import_module("keypad").Event(key, pressed, Part.chip.ticks(time))
                    queue._events.append(event)
                else:
                    queue._overflowed = True


def adapt_keypad() -> None:
    """Scan the keys on the simulated clock, in place of Blinka's thread."""
    keypad: Any = import_module("keypad")
    _adapt_events(keypad)
    open_keys = keypad.Keys.__init__

    def start(keys: Any, interval: float, max_events: int, scan: Any) -> None:
        keys._events = keypad.EventQueue(max_events)
        if isinstance(keys, keypad.Keys):
            keys._scan = _Scan(keys, interval)
        else:  # a matrix or a shift register, which no button here is wired to
            keys._scan = lambda afresh: afresh and scan()
        Part.chip.key_scanners.append(keys._scan)
        keys._scan(True)
        keys._events.clear()  # on the chip, a key that is already down gives no press

    def stop(keys: Any) -> None:
        if keys._events is not None:
            Part.chip.key_scanners.remove(keys._scan)
        keys._events = None

    def events(keys: Any) -> object:
        check_open(keys._events is not None)
        return keys._events

    def reset(keys: Any) -> None:
        events(keys)
        keys._currently_pressed = [False] * keys.key_count
        keys._scan(True)

    def checked(keys: Any, pins: list[Pin], *, debounce_threshold: int = 1, **options: Any) -> None:
        _check_pins(pins)
        interval = options.get("interval", 0)
        of_type("interval", float(interval) if isinstance(interval, int) else interval, float)
        at_least("interval", interval, 0)
        at_least("max_events", whole(options.get("max_events", 1)), 1)
        between("debounce_threshold", debounce_threshold, 1, 127)
        open_keys(keys, pins, **options)
        keys._scan.threshold = debounce_threshold

    base = keypad._KeysBase
    base.__init__, base.deinit, base.events = start, stop, property(events)
    keypad.Keys.__init__, keypad.Keys.reset = checked, reset


def _check_pins(pins: list[Pin]) -> None:
    """Look at every pin before any is claimed."""
    for index in range(len(pins)):
        of_type("object in row_pins", pins[index], Pin)
        free(pins[index])
    if len(set(pins)) < len(pins):
        raise TypeError("row_pins contains duplicate pins")


def _adapt_events(keypad: Any) -> None:
    event, queue = keypad.Event, keypad.EventQueue
    take, same = queue.get, event.__eq__

    def make(self: Any, key_number: int = 0, pressed: bool = True, timestamp: Any = None) -> None:
        at_least("key_number", whole(key_number), 0)
        self._key_number, self._pressed = key_number, bool(pressed)
        self.timestamp = Part.chip.ticks(Part.chip.now) if timestamp is None else timestamp

    def get(self: Any) -> Any:
        Part.chip.spend(CALL_MS)
        return take(self)

    def get_into(self: Any, target: Any) -> bool:
        of_type("event", target, event)
        if found := get(self):
            vars(target).update(vars(found))
        return found is not None

    event.__init__ = make
    event.__eq__ = lambda self, other: isinstance(other, event) and same(self, other)
    queue.get, queue.get_into = get, get_into
