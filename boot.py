"""CircuitPython runs this file before USB starts. The drive and the console stay on.

It must print nothing that varies: CircuitPython rewrites boot_out.txt whenever the text
changes, and a power cut during that write could damage the drive.
"""

import sys

import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()

# A second serial port lets a computer play against the unit. A Pico's chip has room for one.
# Some others have not, and would start in safe mode.
if sys.platform.startswith("RP2"):
    import usb_cdc

    usb_cdc.enable(console=True, data=True)
