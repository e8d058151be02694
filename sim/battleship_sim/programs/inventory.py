"""The names that a board has: CircuitPython 9.2 on a Pico, and what deploy puts beside it.

A test on the rig holds this to the firmware.
"""

_MODULES = """
    __future__ __main__ adafruit_bus_device adafruit_pixelbuf aesio alarm analogbufio analogio array
    atexit audiobusio audiocore audiomixer audiomp3 audiopwmio binascii bitbangio bitmapfilter
    bitmaptools bitops board builtins busdisplay busio codeop collections countio digitalio
    displayio epaperdisplay errno floppyio fontio fourwire framebufferio gc getpass gifio hashlib
    i2cdisplaybus i2ctarget imagecapture io jpegio json keypad keypad_demux locale math memorymap
    microcontroller micropython msgpack neopixel_write nvm onewireio os paralleldisplay
    paralleldisplaybus picodvi pulseio pwmio qrio rainbowio random re rgbmatrix rotaryio rp2pio rtc
    sdcardio select sharpdisplay storage struct supervisor synthio sys terminalio tilepalettemapper
    time touchio traceback ulab usb usb_cdc usb_hid usb_host usb_midi usb_video vectorio warnings
    watchdog zlib
    """
_NAMES = {  # in each module that a desktop Python has too
    "builtins": """
        ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
        EOFError Ellipsis Exception FutureWarning GeneratorExit ImportError IndentationError
        IndexError KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplementedError
        OSError OverflowError ReloadException RuntimeError StopAsyncIteration StopIteration
        SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError Warning
        ZeroDivisionError abs all any bin bool bytearray bytes callable chr classmethod compile
        complex delattr dict dir divmod enumerate eval exec filter float frozenset getattr globals
        hasattr hash help hex id input int isinstance issubclass iter len list locals map max
        memoryview min next object oct open ord pow print property range repr reversed round set
        setattr slice sorted staticmethod str sum super tuple type zip
        """,
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": """
        EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST
        EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOSPC ENOTCONN
        EOPNOTSUPP EPERM EROFS ETIMEDOUT errorcode
        """,
    "gc": "collect disable enable isenabled mem_alloc mem_free",
    "getpass": "getpass",
    "hashlib": "new",
    "io": "BytesIO IOBase StringIO open",
    "json": "dump dumps load loads",
    "locale": "getlocale",
    "math": """
        acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf
        isnan ldexp log modf pi pow radians sin sqrt tan trunc
        """,
    "os": """
        chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink
        urandom utime
        """,
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "select": "POLLERR POLLHUP POLLIN POLLOUT poll select",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "sys": """
        argv byteorder exit implementation maxsize modules path platform print_exception stderr
        stdin stdout version version_info
        """,
    "time": "localtime mktime monotonic monotonic_ns sleep struct_time time",
    "traceback": "format_exception print_exception",
    "warnings": "simplefilter warn",
    "zlib": "decompress",
}

DROPPED_IN_10 = {  # and what took each one's place
    "displayio.Display": "busdisplay.BusDisplay",
    "displayio.EPaperDisplay": "epaperdisplay.EPaperDisplay",
    "displayio.FourWire": "fourwire.FourWire",
    "displayio.I2CDisplay": "i2cdisplaybus.I2CDisplayBus",
    "paralleldisplay": "paralleldisplaybus",
    "synthio.BlockBiquad": "synthio.Biquad",
    "sys.print_exception": "traceback.print_exception",
}
RELEASE_FIRST = "call displayio.release_displays() before you open the bus"
INSTALLED = {
    *("battleship", "neopixel", "adafruit_ticks", "adafruit_display_text"),
    *("adafruit_displayio_ssd1306", "adafruit_displayio_sh1106"),
}
MODULES = frozenset(_MODULES.split())
NAMES = {module: frozenset(names.split()) for module, names in _NAMES.items()}
